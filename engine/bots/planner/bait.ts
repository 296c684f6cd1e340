import { escapedWith } from '../../battle/wounds.ts';
import { Dice, type Stream } from '../../common/random.ts';
import { bestBy } from '../bot.ts';
import { altered, battleOf, END_TURN } from '../imagined-run.ts';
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
  if (!ended.ending || escapedWith(battleOf(ended))) return score;
  return ended.ending.outcome === 'victory' ? score - DECIDED + WEIGHTS.winNext : line.score - DEATH;
}

/** Whether the lines all start alike as far as a draw. The turn is planned afresh there, so the choice can wait. */
function shareADraw([first, ...others]: readonly Line[]): boolean {
  for (const [step, { action, position }] of first?.plan.entries() ?? []) {
    if (!others.every(({ plan }) => plan[step]?.action === action)) return false;
    const next = first?.plan[step + 1]?.position;
    if (next && next.draw.length !== position.draw.length) return true;
  }
  return false;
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
  if (shareADraw(close)) return best;
  let rivals = close.map((line) => ({ line, total: 0 }));
  for (let hand = 1; hand <= WEIGHTS.baitHands && rivals.length > 1; hand++) {
    dice.fraction();
    const stream = dice.stream();
    for (const rival of rivals) {
      rival.total +=
        (1 - WEIGHTS.baitTrust) * rival.line.score + WEIGHTS.baitTrust * playOn(search, rival.line, stream);
    }
    const most = Math.max(...rivals.map(({ total }) => total));
    rivals = rivals.filter(({ total }) => total > most - WEIGHTS.baitLead);
  }
  return bestBy(rivals, ({ total }) => total)?.line;
}
