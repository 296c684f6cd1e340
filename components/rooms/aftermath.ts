import {
  type Aftermath,
  type Content,
  isModded,
  listed,
  PRACTICE_MODE,
  type Rival,
  sentences,
} from '../../engine/index.ts';
import { grudgeText, holdingText, kitText, lairOf, rivalName } from '../details/rivals.ts';
import type { Game } from '../game/game-context.ts';
import type { Paint } from '../theme/palette.ts';
import { TELL_COLOUR } from '../theme/theme.ts';

/** Why a death made no rival. */
export function noRivalText({ content, run }: Game, areRivalsOn: boolean): string {
  if (run.mode === PRACTICE_MODE) return 'Practice makes no rivals.';
  if (isModded(content)) return 'A modded run makes no rivals.';
  if (!areRivalsOn) return 'Rivals are switched off in Settings.';
  if (!run.rules.grudges) return 'Like every seeded or daily run, this one began without rivals, and makes none.';
  return 'No enemy can claim this death, so it makes no rival.';
}

const bossNames = ({ enemies }: Content, ids: readonly string[]): string[] =>
  ids.map((id) => enemies.get(id)?.name ?? id);

/** The rival that a death made or raised, and then the grudges that the run settled. */
export function aftermathParagraphs(content: Content, paint: Paint, aftermath: Aftermath): string[] {
  const { made, victor, settled, bossesOwed, bossesPaid } = aftermath;
  const about = (rival: Rival, news: string): string[] => [
    sentences([
      paint.bold(paint[TELL_COLOUR](`${rivalName(rival)} ${news}`)),
      holdingText(content, rival),
      grudgeText(content, rival),
      `Rank ${rival.rank} ${content.enemies.get(rival.enemy)?.name}, in ${lairOf(content, rival)}.`,
      kitText(content, rival),
    ]),
  ];
  const named = (fate: string): string[] => settled.filter((rival) => rival.fate === fate).map(rivalName);
  const paid = [...named('beaten'), ...bossNames(content, bossesPaid)];
  return [
    ...(made
      ? about(made, made.death.manner === 'boss' ? 'robs the body, and is now your rival.' : 'is now your rival.')
      : []),
    ...(victor ? about(victor, 'has won again.') : []),
    ...named('displaced').map((name) => `${name} makes way, and is heard of no more.`),
    ...bossNames(content, bossesOwed).map((name) => `${name} will remember you.`),
    ...(paid.length > 0 ? [`${paint.gold('Settled:')} ${listed(paid)}.`] : []),
  ];
}
