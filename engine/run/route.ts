import { memoizePair } from '../common/helpers.ts';
import { Dice, deriveStream, normaliseSeed } from '../common/random.ts';
import type { Content } from '../content/content.ts';
import type { ModeDef } from '../content/schemas/world.ts';
import type { RunRules, RunSetup } from '../state/run.ts';

/** For each act of a mode, the ways that the player may choose, and for each way, the dungeons that the seed may. */
const waysOf = memoizePair(({ dungeons }: Content, mode: ModeDef): string[][][] => {
  const unlisted = [...dungeons.values()].filter(({ id }) => !mode.dungeons.includes(id));
  const withThose = (field: 'besides' | 'insteadOf', usual: string): string[] => [
    usual,
    ...unlisted.filter((it) => it[field] === usual).map(({ id }) => id),
  ];
  return mode.dungeons.map((usual, act) =>
    (mode.fork && act > 0 ? withThose('besides', usual) : [usual]).map((way) => withThose('insteadOf', way)),
  );
});

/** For each act of a mode, the dungeons that it may be. */
export const actsOf = memoizePair((content: Content, mode: ModeDef): readonly (readonly string[])[] =>
  waysOf(content, mode).map((ways) => ways.flat()),
);

/** Until the player chooses at a fork, its first way stands for that act. */
export function routeFor(content: Content, mode: ModeDef, setup: RunSetup): Pick<RunRules, 'dungeons' | 'forks'> {
  const { seed, via = [] } = setup;
  const stray = via.find((id) => !actsOf(content, mode).flat().includes(id));
  if (stray) throw new Error(`No way leads through ${stray}`);
  const offered = waysOf(content, mode).map((ways, act) => {
    const fixed = via.find((id) => ways.flat().includes(id));
    const dice = new Dice(deriveStream(normaliseSeed(seed), `act ${act}`));
    return fixed ? [fixed] : ways.map((way) => (way.length > 1 ? dice.pick(way) : way[0]) ?? '');
  });
  const forks = offered.flatMap((dungeons, act) =>
    mode.fork && dungeons.length > 1 ? [{ act, event: mode.fork.event, dungeons }] : [],
  );
  return { dungeons: offered.map(([first = '']) => first), ...(forks.length > 0 && { forks }) };
}
