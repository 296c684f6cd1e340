import { meanBy } from '../../common/helpers.ts';
import { Dice, type Stream } from '../../common/random.ts';
import { bestBy } from '../bot.ts';
import { altered, battleOf, END_TURN } from '../stand-in.ts';
import { WEIGHTS } from '../weights.ts';
import { DECIDED } from './judge.ts';
import { explore, type Line, rehearse, type Search } from './search.ts';

/** What a death on the next turn costs, in HP beyond the score of the line that risked it. */
const DEATH = 60;

/** The reactions that a line provokes, as text that is equal for lines that provoke the same. */
function reactionsTo({ ended }: Line): string {
  let text = '';
  for (const { uid, intent } of battleOf(ended).enemies) if (intent?.reason) text += `${uid} ${intent.reason.tell} `;
  return text;
}

/** Ends the turn with another draw and other rolls, plays the next turn as well as it quickly can, and scores that. */
function playOn(search: Search, line: Line, stream: Stream): number {
  const dealt = altered(line.run, (battle) => {
    battle.draw = new Dice(stream).shuffle(battle.draw);
    battle.stream = stream;
    for (const enemy of battle.enemies) enemy.stream = stream;
  });
  const lines = explore({ ...search, mayDrink: false }, rehearse(search, dealt, END_TURN), 1);
  const { ended, score } = bestBy(lines, (it) => it.score) ?? line;
  if (!ended.ending) return score;
  return ended.ending.outcome === 'victory' ? score - DECIDED + WEIGHTS.winNext : line.score - DEATH;
}

/**
 * Picks the line to play. Where good lines provoke different reactions, each is played on with the same few hands,
 * which shows what its reaction costs and how often its opening would be met.
 */
export function chooseLine(search: Search, lines: readonly Line[], dice: Dice): Line | undefined {
  const bestByReactions = new Map<string, Line>();
  for (const line of lines) {
    const key = reactionsTo(line);
    if (line.score > (bestByReactions.get(key)?.score ?? -Infinity)) bestByReactions.set(key, line);
  }
  const ranked = [...bestByReactions.values()].sort((a, b) => b.score - a.score);
  const [best] = ranked;
  const close = ranked
    .filter(({ score, ended }) => !ended.ending && score > (best?.score ?? 0) - WEIGHTS.baitMargin)
    .slice(0, WEIGHTS.baits);
  if (close.length < 2 || best?.ended.ending) return best;
  const streams = Array.from({ length: WEIGHTS.baitHands }, () => {
    dice.fraction();
    return dice.stream();
  });
  const trust = WEIGHTS.baitTrust;
  return bestBy(close, (line) => (1 - trust) * line.score + trust * meanBy(streams, (it) => playOn(search, line, it)));
}
