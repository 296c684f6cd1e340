import {
  type Action,
  type ActionOf,
  type BattleContext,
  type BattleView,
  type BriefOutlook,
  briefOutlookOf,
  type Card,
  type CardDef,
  type ChoiceView,
  CONTENT_SCHEMAS,
  type Content,
  cardDef,
  cardText,
  checkAction,
  damageBreakdown,
  legalActions,
  liveCardText,
  memoizePair,
  type Outlook,
  outlookOf,
  type Response,
  type RunState,
  remembered,
  responsesOf,
  type TellId,
  type View,
  viewOf,
  type Warning,
} from '../../engine/index.ts';
import { previewWords } from './preview-words.ts';
import { droidName, droidPlan, priceWords, refitNames } from './words.ts';

export interface HeldCard {
  readonly uid: number;
  /** With the cost that it has just now. */
  readonly def: CardDef;
  /** Its text against each enemy, by uid. */
  readonly texts: ReadonlyMap<number, string>;
  readonly price: string | undefined;
  readonly isPlayable: boolean;
  /** What picking it does, before any target is chosen. */
  readonly action: ActionOf<'playCard' | 'pickCard' | 'choose'>;
}

/** A play that is being considered: what would follow from it, or why it cannot be made. */
export interface Prospect {
  readonly outlook: BriefOutlook | undefined;
  readonly words: readonly string[];
  /** How its first hit adds up, if anything changes it. */
  readonly workings?: string;
}

/** All that the engine says of a battle between two actions. */
export interface Situation {
  readonly content: Content;
  readonly board: BattleContext;
  readonly view: View;
  readonly battle: BattleView;
  readonly outlook: Outlook;
  readonly hand: readonly HeldCard[];
  /** What lies in the hand's place: the hand, or the answers to a question that is not about it. */
  readonly row: readonly HeldCard[];
  consider(play: Action): Prospect;
  responsesTo(warning: Warning): readonly Response[];
}

function prospectOf({ content, board, battle, outlook: now }: Situation, play: Action): Prospect {
  const obstacle = checkAction(content, board.run, play);
  if (obstacle) return { outlook: undefined, words: [obstacle.message] };
  // An answer given outside the player's turn is rehearsed a whole turn further than `now`, so the two do not compare.
  const isOwnTurn = battle.phase === 'PLAYER_TURN' || battle.phase === 'CARD_RESOLVING';
  const rehearsed = briefOutlookOf(board, play);
  const outlook = isOwnTurn ? rehearsed : { ...now, preview: rehearsed.preview };
  const card = play.type === 'playCard' && battle.hand.find(({ uid }) => uid === play.card);
  const breakdown = card && play.target !== undefined ? damageBreakdown(board, card, play.target) : '';
  return {
    outlook,
    words: previewWords(content, battle, now, outlook),
    workings: breakdown && `A hit is ${breakdown}.`,
  };
}

const priced = (def: CardDef, cost: number): CardDef => (def.cost === 'X' ? def : { ...def, cost });

/** The id of the blank card on which an option is written. */
export const OPTION = 'one-option';

const optionDef = (name: string): CardDef => ({
  ...CONTENT_SCHEMAS.cards.parse({ id: OPTION, name: 'Option', type: 'SKILL', cost: 0, effects: [] }),
  name,
  unplayable: true,
});

/** Whether a question is about a whole pile, which has a page of its own. */
export const asksOfPile = (choice: ChoiceView | null): boolean =>
  choice?.verb === 'search' || choice?.verb === 'recall' || choice?.verb === 'restore';

/** An option is drawn as the card that it gives or the droid that it picks, or else as a plain card that costs nothing. */
function answersOf(content: Content, { droids }: BattleView, { options, cards }: ChoiceView): HeldCard[] {
  const answer = (uid: number, def: CardDef, text: string, action: HeldCard['action']): HeldCard => ({
    uid,
    def,
    texts: new Map([[0, text]]),
    price: priceWords(content, def),
    isPlayable: true,
    action,
  });
  const asCard = (card: Card, action: HeldCard['action']): HeldCard => {
    const def = cardDef(content, card);
    return answer(card.uid, def, cardText(content, def), action);
  };
  return [
    ...cards.map((card) => asCard(card, { type: 'pickCard', card: card.uid })),
    ...options.map(({ card, droid: picked, text }, index) => {
      const [uid, action] = [-1 - index, { type: 'choose', index } as const];
      const droid = droids.find((it) => it.uid === picked);
      if (droid) {
        const facts = [`${droid.hp}/${droid.maxHp} HP`, `Next: ${droidPlan(droid)}`, ...refitNames(content, droid)];
        return answer(uid, optionDef(droidName(content, droid)), `${facts.join('. ')}.`, action);
      }
      return card ? asCard({ ...card, uid }, action) : answer(uid, optionDef(`Option ${index + 1}`), text, action);
    }),
  ];
}

/** One view of each state, for its screen, its log, its animation and all who watch it. */
export const viewFor: (content: Content, run: RunState) => View = memoizePair(viewOf);

function describe(content: Content, run: RunState): Situation | undefined {
  const view = viewFor(content, run);
  const { battle } = view;
  if (view.screen !== 'battle' || !battle || run.encounter?.kind !== 'battle') return undefined;
  const board = { content, run, battle: run.encounter };
  const legal = legalActions(content, run);
  const prospects = new Map<string, Prospect>();
  const responses = new Map<TellId, readonly Response[]>();
  let outlook: Outlook | undefined;
  const { choice } = battle;
  const hand = battle.hand.map((card): HeldCard => {
    const def = cardDef(content, card);
    return {
      uid: card.uid,
      def: priced(def, card.cost),
      texts: new Map(battle.enemies.map(({ uid }) => [uid, liveCardText(board, card, uid)])),
      price: priceWords(content, def),
      isPlayable: legal.some((action) => 'card' in action && action.card === card.uid),
      action: { type: choice ? 'pickCard' : 'playCard', card: card.uid },
    };
  });
  const situation: Situation = {
    content,
    board,
    view,
    battle,
    // A battle that is never drawn needs none.
    get outlook() {
      outlook ??= outlookOf(board);
      return outlook;
    },
    hand,
    row: !choice || choice.isFromHand || asksOfPile(choice) ? hand : answersOf(content, battle, choice),
    consider: (play) => remembered(prospects, JSON.stringify(play), () => prospectOf(situation, play)),
    responsesTo: (warning) => remembered(responses, warning.tell, () => responsesOf(board, warning)),
  };
  return situation;
}

/** Verdicts are got by running the rules, so each is worked out once, however often the cursor moves. */
export const situationOf: (content: Content, run: RunState) => Situation | undefined = memoizePair(describe);

export const textAgainst = ({ texts }: HeldCard, target: number | undefined): string =>
  texts.get(target ?? -1) ?? [...texts.values()][0] ?? '';
