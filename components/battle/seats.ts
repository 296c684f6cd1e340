import { type EnemyDef, LINE_LIMIT, lookUp, memoize, recordsIn } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { fullName } from '../details/words.ts';

/** Room for one enemy in the line. An empty seat keeps the size of whoever had it, or is expected in it. */
export interface Seat {
  readonly def: EnemyDef;
  readonly uid: number | undefined;
  /** A rival's name in full, which is worth a wider seat. */
  readonly title: string;
  /** It is in front of those who began the fight. */
  readonly isForSummons: boolean;
  /** It is empty, and is kept only for a summons. */
  readonly isSpare: boolean;
}

/** Kept free in front of a summoner, so that it need not move for its first helpers. */
const SEATS_FOR_SUMMONS = 2;

const summonsOf = memoize((def: EnemyDef): string[] =>
  [...recordsIn(def)].flatMap(([{ type, enemy }]) => (type === 'SUMMON' ? [`${enemy}`] : [])),
);

/** The line, front first, with gaps where the dead stood. */
export function seatsOf({ content, board, battle }: Situation): Seat[] {
  const defOf = (id: string): EnemyDef => lookUp(content.enemies, id);
  const line = battle.enemies;
  const founders = content.encounters.get(battle.encounter)?.enemies ?? line.map(({ id }) => id);
  const [summoned] = founders.flatMap((id) => summonsOf(defOf(id)));
  const count = Math.max(line.length, Math.min(LINE_LIMIT, founders.length + (summoned ? SEATS_FOR_SUMMONS : 0)));
  const front = count - founders.length;

  // Those who began the fight were numbered in the order of their seats.
  const homes = line.flatMap(({ uid, id }) => {
    const place = uid - board.run.nextUid;
    return founders[place] === id ? [front + place] : [];
  });
  const free = Array.from({ length: count }, (_, seat) => seat).filter((seat) => !homes.includes(seat));
  const ahead = free.filter((seat) => seat < Math.min(...homes, front || count));
  const wanted = [...ahead.toReversed(), ...free.slice(ahead.length)];
  const taken = [...homes, ...wanted.slice(0, line.length - homes.length)].sort((a, b) => a - b);

  return Array.from({ length: count }, (_, seat): Seat => {
    const sitter = line[taken.indexOf(seat)];
    const id = sitter?.id ?? founders[seat - front] ?? summoned ?? founders[0] ?? '';
    return {
      def: defOf(id),
      uid: sitter?.uid,
      title: sitter?.epithet ? fullName(sitter) : '',
      isForSummons: seat < front,
      isSpare: !sitter && seat < front,
    };
  });
}
