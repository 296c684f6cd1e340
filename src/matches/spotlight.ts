import type { Foe, Spotlight } from '../../components/matches.ts';
import { type BattleState, lookUp, sum } from '../../engine/index.ts';
import type { Racer } from './racer.ts';

/** Long enough to take a fight in, and to see how it ended. */
const HELD_MS = { inFight: 8000, afterFight: 2500 };
const STALLED_MS = 15_000;
const THRILL = { fight: 100, boss: 60, elite: 25, nearDeath: 60, unveiled: 15, person: 20, leader: 10 };

const battleOf = ({ run }: Racer): BattleState | null => (run.encounter?.kind === 'battle' ? run.encounter : null);

/** How deep a racer has seen. Until they have met a floor's fight, it may still lie ahead of them. */
function depthOf({ cleared, run: { encounter } }: Racer): number {
  return cleared + (encounter?.kind === 'battle' || encounter?.kind === 'reward' ? 0.5 : 0);
}

/** What the last of the people still racing has seen, and so all that may be shown. */
interface Horizon {
  readonly depth: number;
  readonly dungeon: number;
}

function horizonOf(racers: readonly Racer[]): Horizon {
  // One who has gone for good would keep the whole round veiled.
  const people = racers.filter(({ isRunning, seat }) => isRunning && (seat.visitor || seat.droppedAt !== null));
  return {
    depth: Math.min(...people.map(depthOf)),
    dungeon: Math.min(...people.map(({ run }) => run.dungeonIndex)),
  };
}

function foesOf(racer: Racer, horizon: Horizon): Foe[] {
  const battle = battleOf(racer) ?? (racer.run.ending?.outcome === 'defeat' ? racer.run.ending.battle : null);
  if (!battle) return [];
  const foes = battle.enemies.filter(({ hp }) => hp > 0).map(({ id, hp, maxHp }) => ({ id, hp, maxHp }));
  if (racer.cleared < horizon.depth) return foes;
  // A dungeon's map names its boss from the start.
  const bosses = foes.filter(({ id }) => lookUp(racer.content.enemies, id).tier === 'boss');
  if (bosses.length > 0 && racer.run.dungeonIndex <= horizon.dungeon) return bosses;
  const share = sum(foes.map(({ hp }) => hp)) / Math.max(1, sum(battle.enemies.map(({ maxHp }) => maxHp)));
  return [{ id: null, hp: Math.ceil(100 * share), maxHp: 100 }];
}

function thrillOf(racer: Racer, place: number, horizon: Horizon, now: number): number {
  const battle = battleOf(racer);
  const { hp, maxHp, isHere } = racer.standing();
  if (!racer.isRunning || !isHere) return 0;
  if (now - racer.movedAt > STALLED_MS) return 1;
  const forWho = (racer.seat.isBot ? 2 : THRILL.person) + (place === 0 ? THRILL.leader : 0);
  if (!battle) return forWho;
  const forTier = battle.tier === 'boss' || battle.tier === 'elite' ? THRILL[battle.tier] : 0;
  const forSight = racer.cleared < horizon.depth ? THRILL.unveiled : 0;
  return THRILL.fight + forWho + forTier + forSight + THRILL.nearDeath * (1 - hp / maxHp);
}

/** Chooses whom the room looks at, and veils whatever lies ahead of anyone. */
export class Director {
  #star: Racer | undefined;
  #heldUntil = 0;
  #wasInFight = false;

  /** `racers` come in order of place. */
  spotlight(racers: readonly Racer[], now: number): Spotlight | null {
    const horizon = horizonOf(racers);
    if (this.#star && this.#wasInFight && !battleOf(this.#star)) this.#heldUntil = now + HELD_MS.afterFight;
    if (now >= this.#heldUntil || !racers.some((racer) => racer === this.#star)) {
      const thrills = racers.map((racer, place) => thrillOf(racer, place, horizon, now));
      this.#star = racers[thrills.indexOf(Math.max(...thrills))];
      this.#heldUntil = now + (this.#star && battleOf(this.#star) ? HELD_MS.inFight : HELD_MS.afterFight);
    }
    const star = this.#star;
    if (!star) return null;
    this.#wasInFight = battleOf(star) !== null;
    const { dungeons } = star.run.rules;
    const dungeon = dungeons[Math.min(star.run.dungeonIndex, horizon.dungeon, dungeons.length - 1)] ?? '';
    return { racer: star.standing(), dungeon, foes: foesOf(star, horizon), blow: star.blow };
  }
}
