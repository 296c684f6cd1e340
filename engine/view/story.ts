import { Dice, deriveStream } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import { type Blanks, fillBlanks, sayLine } from '../content/lines.ts';
import { findNode } from '../map/graph.ts';
import { hasFledFrom } from '../rooms/rival-flight.ts';
import { rivalIn } from '../rooms/rivals.ts';
import { dungeonIdOf } from '../run/context.ts';
import { STANDARD_MODE } from '../run/rules.ts';
import type { Rival } from '../state/grudges.ts';
import type { RunState } from '../state/run.ts';

/** A passage of the story. It is only told: no rule reads it, and no action answers it. */
export interface Passage {
  readonly kind: 'prologue' | 'arrival' | 'entrance' | 'lastWords' | 'newRival' | 'settled' | 'fled' | 'ending';
  /** Of its set of lines. */
  readonly id: string;
  /** The id of the enemy that it is about. */
  readonly enemy?: string;
  readonly rival?: Rival;
}

/** The rival that a death has made, or raised. Only a profile knows. */
interface Killer {
  readonly made: Rival | undefined;
  readonly victor: Rival | undefined;
}

const bossAmong = ({ enemies }: Content, ids: readonly string[] = []): string | undefined =>
  ids.find((id) => enemies.get(id)?.tier === 'boss');

const lastWords = (enemy: string | undefined): Passage[] =>
  enemy ? [{ kind: 'lastWords', id: `story-last-words-${enemy}`, enemy }] : [];

const about = (rival: Rival, kind: Passage['kind'], name: string): Passage => ({
  kind,
  id: `story-${name}`,
  enemy: rival.enemy,
  rival,
});

function atTheEnd(content: Content, { ending, mode, character }: RunState, killer: Killer | null): Passage[] {
  if (ending?.outcome === 'victory') {
    const fallen = ending.battle?.fallen.map(({ id }) => id);
    const id = `story-ending-${mode === STANDARD_MODE ? character : mode}`;
    return [...lastWords(bossAmong(content, fallen)), { kind: 'ending', id }];
  }
  const { made, victor } = killer ?? {};
  if (made) return [about(made, 'newRival', made.death.manner === 'boss' ? 'rival-inherits' : 'rival-made')];
  return victor ? [about(victor, 'newRival', 'rival-rises')] : [];
}

function atTheDoor(run: RunState): Passage[] {
  const prologue: Passage[] = run.dungeonIndex === 0 ? [{ kind: 'prologue', id: 'story-prologue' }] : [];
  if (run.encounter || run.picks.length > 0) return prologue;
  return [...prologue, { kind: 'arrival', id: `story-arrival-${dungeonIdOf(run)}` }];
}

function inTheRoom(content: Content, run: RunState): Passage[] {
  const { encounter: room, map, activeNode, recentFights } = run;
  const node = findNode(map, activeNode);
  const rival = rivalIn(run, node);
  if (rival && hasFledFrom(run, node)) return [about(rival, 'fled', 'rival-fled')];
  if (rival) return room?.kind === 'reward' ? [about(rival, 'settled', rival.victim ? 'avenged' : 'settled')] : [];
  if (node?.roomType !== 'FINAL') return [];
  if (room?.kind === 'reward')
    return lastWords(bossAmong(content, content.encounters.get(recentFights.at(-1) ?? '')?.enemies));
  const present =
    room?.kind === 'battle' && room.turn === 1
      ? room.enemies.map(({ id }) => id)
      : [(room?.kind === 'chance' && room.parley?.speaker) || ''];
  const enemy = bossAmong(content, present);
  return enemy ? [{ kind: 'entrance', id: `story-entrance-${enemy}`, enemy }] : [];
}

/** What there is to tell at this moment of a run, in order, as far as its content has the words. */
export function passagesAt(content: Content, run: RunState, killer: Killer | null): Passage[] {
  const isAtTheDoor = run.map.nodes.every(
    ({ id, height, state }) => height === 0 || (id !== run.activeNode && state !== 'COMPLETED'),
  );
  const due = run.ending ? atTheEnd(content, run, killer) : isAtTheDoor ? atTheDoor(run) : inTheRoom(content, run);
  return due.filter(({ id }) => content.lines.has(id));
}

/** A passage is read whole the first time. After that it is one line: of its `-again` set, or else its own last. */
export function wordsOf(content: Content, run: RunState, { id, enemy, rival }: Passage, isRepeat: boolean): string[] {
  const blanks: Blanks = {
    ...(enemy && { enemy: content.enemies.get(enemy)?.name ?? enemy }),
    ...(rival && { name: rival.name, epithet: rival.epithet }),
  };
  const whole = lookUp(content.lines, id).lines.map((line) => fillBlanks(line, blanks));
  if (!isRepeat) return whole;
  const again = sayLine(content, new Dice(deriveStream(run.seed, id)), [`${id}-again`], blanks);
  return again ? [again] : whole.slice(-1);
}
