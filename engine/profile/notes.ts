import { type Content, lookUp } from '../content/content.ts';
import type { Transition } from '../reduce/create-run.ts';
import { dungeonIdOf } from '../run/context.ts';
import type { BattleState } from '../state/battle.ts';
import type { Leg, RunNotes, TurnTally } from '../state/dossier.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import type { MapNode } from '../state/map.ts';
import type { RunState } from '../state/run.ts';

export const NO_NOTES: RunNotes = { legs: [], wrongFootings: 0 };

const ROOMS_OF_TIERS = { normal: 'COMBAT', elite: 'ELITE', boss: 'FINAL' } as const;

/** The way through the present dungeon: the rooms that are finished, and the one with this id. */
function legSoFar(content: Content, run: RunState, entered: number | null): Leg {
  const { nodes } = run.map;
  const isWalked = ({ id, height, state }: MapNode): boolean => height > 0 && (state === 'COMPLETED' || id === entered);
  return {
    dungeon: lookUp(content.dungeons, dungeonIdOf(run)).name,
    rooms: nodes.filter(isWalked).map(({ rival, roomType }) => (rival ? 'RIVAL' : roomType)),
    floors: nodes.at(-1)?.height ?? 0,
  };
}

/** Every dungeon reached. Where notes are missing, the map still knows the present one. */
export function routeOf(content: Content, run: RunState, { legs }: RunNotes): Leg[] {
  const { rules, dungeonIndex, map, activeNode, ending } = run;
  if (map.nodes.length === 0) return [];
  const here = legSoFar(content, run, activeNode);
  const fatal =
    ending?.outcome === 'defeat' ? [ending.battle ? ROOMS_OF_TIERS[ending.battle.tier] : ('EVENT' as const)] : [];
  return rules.dungeons.slice(0, dungeonIndex + 1).map((id, index) => {
    const dungeon = lookUp(content.dungeons, id).name;
    const unnoted = index === dungeonIndex ? { ...here, rooms: [...(here.rooms ?? []), ...fatal] } : { dungeon };
    return legs.findLast((leg) => leg.dungeon === dungeon) ?? unnoted;
  });
}

/** A fight goes by the name of its sturdiest enemy. */
export function chiefFoeOf(content: Content, { enemies, fallen }: BattleState): string {
  const [chief] = [...enemies, ...fallen].sort((a, b) => b.maxHp - a.maxHp);
  return chief ? (chief.title?.name ?? lookUp(content.enemies, chief.id).name) : '';
}

function withTally(notes: RunNotes, add: Partial<Pick<TurnTally, 'damage' | 'cards'>>): RunNotes {
  const { thisTurn: before, bestTurn } = notes;
  if (!before) return notes;
  const thisTurn = { ...before, damage: before.damage + (add.damage ?? 0), cards: before.cards + (add.cards ?? 0) };
  return { ...notes, thisTurn, ...(thisTurn.damage > (bestTurn?.damage ?? 0) && { bestTurn: thisTurn }) };
}

function withEvent(content: Content, run: RunState, notes: RunNotes, event: GameEvent): RunNotes {
  switch (event.type) {
    case 'roomEntered': {
      const leg = legSoFar(content, run, event.node);
      return { ...notes, legs: [...notes.legs.filter(({ dungeon }) => dungeon !== leg.dungeon), leg] };
    }
    // What a relic deals as a fight begins is no part of the last fight's last turn.
    case 'battleStarted':
    case 'turnStarted': {
      // The fight may have ended within this same action.
      const battle = run.encounter?.kind === 'battle' ? run.encounter : run.ending?.battle;
      const against = battle ? chiefFoeOf(content, battle) : (notes.thisTurn?.against ?? '');
      return { ...notes, thisTurn: { damage: 0, cards: 0, against } };
    }
    case 'cardPlayed':
      return withTally(notes, { cards: 1 });
    case 'damaged':
    case 'hpLost':
      return event.target === PLAYER || event.origin.kind === 'move'
        ? notes
        : withTally(notes, { damage: event.hpLost });
    case 'wrongFooted':
      return { ...notes, wrongFootings: notes.wrongFootings + 1 };
    default:
      return notes;
  }
}

export const followNotes = (content: Content, notes: RunNotes, { state, events }: Transition): RunNotes =>
  events.reduce((soFar, event) => withEvent(content, state, soFar, event), notes);

/** The notes that were, or would have been, taken over these steps. */
export const notesOf = (content: Content, steps: readonly Transition[]): RunNotes =>
  steps.reduce((notes, step) => followNotes(content, notes, step), NO_NOTES);
