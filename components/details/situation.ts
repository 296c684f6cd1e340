import {
  type Action,
  type BattleContext,
  type BattleView,
  type CardDef,
  type Content,
  cardDef,
  checkAction,
  damageBreakdown,
  legalActions,
  liveCardText,
  memoize,
  type Outlook,
  outlookOf,
  type RunState,
  type View,
  viewOf,
} from '../../engine/index.ts';
import { previewWords } from './outlook-words.ts';

export interface HeldCard {
  readonly uid: number;
  /** With the cost that it has just now. */
  readonly def: CardDef;
  /** Its text against each enemy, by uid. */
  readonly texts: ReadonlyMap<number, string>;
  readonly isPlayable: boolean;
}

/** A play that is being considered: what would follow from it, or why it cannot be made. */
export interface Prospect {
  readonly outlook: Outlook | undefined;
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
  consider(play: Action): Prospect;
}

function prospectOf({ content, board, battle, outlook: now }: Situation, play: Action): Prospect {
  const obstacle = checkAction(content, board.run, play);
  if (obstacle) return { outlook: undefined, words: [obstacle.message] };
  const outlook = outlookOf(board, play);
  const card = play.type === 'playCard' && battle.hand.find(({ uid }) => uid === play.card);
  const breakdown = card && play.target !== undefined ? damageBreakdown(board, card, play.target) : '';
  return {
    outlook,
    words: previewWords(content, battle, now, outlook),
    workings: breakdown && `A hit is ${breakdown}.`,
  };
}

const priced = (def: CardDef, cost: number): CardDef => (def.cost === 'X' ? def : { ...def, cost });

function describe(content: Content, run: RunState): Situation | undefined {
  const view = viewOf(content, run);
  const { battle } = view;
  if (view.screen !== 'battle' || !battle || run.encounter?.kind !== 'battle') return undefined;
  const board = { content, run, battle: run.encounter };
  const legal = legalActions(content, run);
  const prospects = new Map<string, Prospect>();
  const situation: Situation = {
    content,
    board,
    view,
    battle,
    outlook: outlookOf(board),
    hand: battle.hand.map((card) => ({
      uid: card.uid,
      def: priced(cardDef(content, card), card.cost),
      texts: new Map(battle.enemies.map(({ uid }) => [uid, liveCardText(board, card, uid)])),
      isPlayable: legal.some((action) => 'card' in action && action.card === card.uid),
    })),
    consider(play) {
      const key = JSON.stringify(play);
      const prospect = prospects.get(key) ?? prospectOf(situation, play);
      prospects.set(key, prospect);
      return prospect;
    },
  };
  return situation;
}

const situations = memoize((content: Content) => memoize((run: RunState) => describe(content, run)));

/** Verdicts are got by running the rules, so each is worked out once, however often the cursor moves. */
export const situationOf = (content: Content, run: RunState): Situation | undefined => situations(content)(run);

export const textAgainst = ({ texts }: HeldCard, target: number | undefined): string =>
  texts.get(target ?? -1) ?? [...texts.values()][0] ?? '';
