import { tellsIn } from '../battle/context.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { Change } from '../content/schemas/changes.ts';
import type { Choice, Outcome } from '../content/schemas/events.ts';
import type { ScriptedFloor } from '../content/schemas/world.ts';
import { currentNode, findNode } from '../map/graph.ts';
import { leadingHabit } from '../memory/habits.ts';
import { choicesOf, eventText } from '../rooms/chance.ts';
import { scriptedFloor } from '../rooms/flow.ts';
import { pendingQuestion } from '../rooms/questions.ts';
import { disabledReasons } from '../rooms/requirements.ts';
import { lieLowHealing, restHealing } from '../rooms/rest.ts';

import { forgerOf, priceOf, removalPrice, stampPrice } from '../rooms/shop.ts';

import { recollectionOf } from '../rooms/threads.ts';
import { potionSlots } from '../run/belongings.ts';
import { dungeonIdOf, type RunContext } from '../run/context.ts';
import { arrivesUpgraded, type PickVerb, pendingPick, pickableCards, verbOf } from '../run/deck.ts';
import { fileOf } from '../run/file.ts';
import { gossipOf, isGossipy } from '../run/gossip.ts';
import { DEFAULT_CHARACTER } from '../run/rules.ts';
import type { FileState, Question } from '../state/grudges.ts';
import type { MapGraph } from '../state/map.ts';
import type { Card } from '../state/primitives.ts';
import type { Chance, Reward, RoomState, ShopItem, Treasure } from '../state/rooms.ts';
import type { Ending, RunState } from '../state/run.ts';
import { oddsText } from '../text/changes.ts';
import { sentences } from '../text/voice.ts';
import { type BattleView, viewBattle } from './battle-view.ts';
import { type FightAhead, viewFightsAhead } from './map-view.ts';
import { viewQuestion } from './question-view.ts';

export interface PlayerView {
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
  readonly deck: readonly Card[];
  readonly relics: readonly string[];
  readonly potions: readonly string[];
  readonly potionSlots: number;
}

export interface ChanceChoice {
  readonly label: string;
  readonly disabled: string | null;
  /** The id of the status, when this is one of a tell's perks. */
  readonly perk?: string;
  readonly cost: NonNullable<Choice['cost']> | null;
  /** Each way that it can turn out, with its chance from 0 to 1 and the words that a person is shown. */
  readonly odds: readonly (Pick<Outcome, 'changes' | 'fight'> & { readonly chance: number; readonly text: string })[];
}

export interface ChanceView extends Pick<Chance, 'event' | 'offers' | 'fork' | 'shown' | 'result'> {
  readonly title: string;
  readonly text: string;
  /** The id of the enemy that speaks, when this is the moment before a fight. */
  readonly speaker?: string | undefined;
  /** Set when it is the File that asks, and no room. */
  readonly question?: Question;
  readonly choices: readonly ChanceChoice[];
}

interface RewardView extends Reward {
  /** For each of the cards, whether it would join the deck upgraded. */
  readonly upgraded: readonly boolean[];
}

export interface ShopView {
  readonly items: readonly (Pick<ShopItem, 'kind' | 'id' | 'sold'> & {
    readonly price: number;
    readonly upgraded: boolean;
  })[];
  readonly stamps?: readonly (Pick<ShopItem, 'id' | 'sold'> & { readonly price: number })[] | undefined;
  readonly removal: { readonly price: number; readonly used: boolean };
  /** It moves up to `marks` marks from one habit to another. */
  readonly forger?: { readonly price: number; readonly marks: number; readonly used: boolean } | undefined;
}

/** What the player may know. It holds no seed, no random stream and no draw order. */
export interface View {
  readonly screen: 'map' | 'pick' | RoomState['kind'] | Ending['outcome'];
  readonly character: string;
  readonly notoriety: number;
  /** The ids of the daily's twists. */
  readonly twists: readonly string[];
  readonly dungeon: string;
  readonly floor: number;
  readonly player: PlayerView;
  readonly map: MapGraph;
  /** On the map screen only. */
  readonly fightsAhead?: readonly FightAhead[] | undefined;
  readonly file: FileState;
  /** The tell that is being talked about, which a fight comes prepared for. */
  readonly gossip?: string | undefined;
  /** In a battle: the tell that the next fight would hear of, if this one were won now. */
  readonly nextGossip?: string | undefined;
  readonly hint?: string | undefined;
  readonly lesson?: ScriptedFloor['lesson'];
  /** During a battle, and on the ending that a battle brought about. */
  readonly battle?: BattleView | undefined;
  readonly reward?: RewardView;
  readonly chance?: ChanceView;
  readonly shop?: ShopView;
  readonly rest?: { readonly healing: number; readonly lieLowHealing: number };
  readonly treasure?: Treasure;
  readonly pick?: { readonly verb: PickVerb; readonly stamp?: string; readonly cards: readonly Card[] } | undefined;
}

function asGiven(context: RunContext, change: Change): Change {
  return change.type === 'CARD' && change.card && arrivesUpgraded(context, change.card)
    ? { ...change, upgraded: true }
    : change;
}

function viewChoice(context: RunContext, choice: Choice, disabled: string | null): ChanceChoice {
  const { label, cost = null } = choice;
  const outcomes = choice.outcomes.map((it) => ({
    ...it,
    changes: it.changes.map((change) => asGiven(context, change)),
  }));
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  const texts = oddsText(context.content, { ...choice, outcomes });
  const odds = outcomes.map(({ weight, changes, fight }, index) => ({
    chance: weight / total,
    text: texts[index] ?? '',
    changes,
    fight,
  }));
  return { label, disabled, cost, odds };
}

function viewRoom(context: RunContext, encounter: RoomState): Partial<View> {
  switch (encounter.kind) {
    case 'battle':
      return { battle: viewBattle({ content: context.content, run: context.run, battle: encounter }) };
    case 'reward':
      return { reward: { ...encounter, upgraded: encounter.cards.map((id) => arrivesUpgraded(context, id)) } };
    case 'treasure':
      return { treasure: encounter };
    case 'rest':
      return { rest: { healing: restHealing(context), lieLowHealing: lieLowHealing(context) } };
    case 'chance': {
      const { event, offers, fork, shown, result, parley } = encounter;
      const def = lookUp(context.content.events, event);
      const defs = choicesOf(context.content, encounter);
      const reasons = disabledReasons(context, defs);
      const choices = defs.map((choice, index) => viewChoice(context, choice, reasons[index] ?? null));
      const words = {
        title: parley?.title ?? def.name,
        text: parley?.text ?? eventText(context, sentences([recollectionOf(context, def), def.text])),
        speaker: parley?.speaker,
      };
      return { chance: { event, offers, fork, shown, ...words, result, choices } };
    }
    case 'shop': {
      const items = encounter.items.map(({ kind, id, sold, listPrice }) => ({
        kind,
        id,
        sold,
        price: priceOf(context, listPrice),
        upgraded: kind === 'card' && arrivesUpgraded(context, id),
      }));
      const removal = { price: removalPrice(context), used: encounter.removalUsed };
      const stamps = encounter.stamps?.map(({ id, sold, listPrice }) => ({
        id,
        sold,
        price: stampPrice(context, listPrice),
      }));
      const forger = forgerOf(context);
      return { shop: { items, stamps, removal, forger: forger && { ...forger, used: encounter.forgerUsed === true } } };
    }
  }
}

function nextGossip(context: RunContext): string | undefined {
  const { encounter, rules } = context.run;
  const isPassedOn = encounter?.kind === 'battle' && encounter.tier !== 'boss' && rules.enemiesRemember;
  return (isPassedOn && isGossipy(context) && leadingHabit(tellsIn(context), encounter)) || undefined;
}

export function viewOf(content: Content, run: RunState): View {
  const context = { content, run };
  const { encounter, ending, map, maxHp, gold, deck, relics, potions } = run;
  const room = encounter ?? ending?.battle;
  const pick = pendingPick(context);
  const question = pick ? undefined : pendingQuestion(run);
  const scripted = scriptedFloor(context, findNode(map, run.activeNode));
  const hp = encounter?.kind === 'battle' ? encounter.player.hp : run.hp;
  // Defeat hands the room back to the map, one floor above the last that was finished.
  const floor = (currentNode(map)?.height ?? 0) + (ending?.outcome === 'defeat' && map.nodes.length > 0 ? 1 : 0);
  return {
    screen: ending?.outcome ?? (pick ? 'pick' : question ? 'chance' : (encounter?.kind ?? 'map')),
    character: run.character ?? DEFAULT_CHARACTER,
    notoriety: run.rules.notoriety ?? 0,
    twists: run.rules.twists ?? [],
    dungeon: dungeonIdOf(run),
    floor,
    player: { hp, maxHp, gold, deck, relics, potions, potionSlots: potionSlots(context) },
    map,
    fightsAhead: encounter || ending ? undefined : viewFightsAhead(context),
    file: fileOf(run),
    gossip: gossipOf(run),
    nextGossip: nextGossip(context),
    hint: scripted?.hint,
    lesson: scripted?.lesson,
    pick: pick && { verb: verbOf(pick), ...(typeof pick === 'object' && pick), cards: pickableCards(context, pick) },
    ...(question ? { chance: viewQuestion(context, question) } : room && viewRoom(context, room)),
  };
}
