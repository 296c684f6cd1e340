import type { EnemyView } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { fullName } from '../details/words.ts';
import { flow, mostOf } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { repeat, sized, widest, wrap } from '../theme/text.ts';
import type { Look } from './enemy-figure.ts';
import { enemyWords, hpBar, hpText } from './enemy-words.ts';

const WIDEST_NAME = 20;
const MARK_WIDTH = 2;

/** The widths of the table's columns, which all its rows share. */
export interface RosterColumns {
  readonly name: number;
  readonly bar: number;
  readonly hp: number;
  readonly words: number;
}

export function rosterColumns({ battle }: Situation, width: number): RosterColumns {
  const names = battle.enemies.map(({ name }) => name);
  const name = Math.max(Math.min(widest(names), WIDEST_NAME), widest(names.join(' ').split(' ')));
  const hp = widest(battle.enemies.map(({ maxHp }) => `${maxHp}/${maxHp}`));
  const bar = width >= 110 ? 14 : width >= 90 ? 10 : 6;
  return { name, bar, hp, words: width - MARK_WIDTH - name - bar - hp - 4 };
}

const wordsAt = (columns: RosterColumns): number => rosterBarAt(columns) + columns.bar + columns.hp + 3;

/** The column at which an enemy's HP bar starts. */
export const rosterBarAt = ({ name }: RosterColumns): number => MARK_WIDTH + name + 1;

const OVERFLOW_INDENT = 4;

/** An enemy's words, kept to their column or else running on under its name. */
function wordLines(columns: RosterColumns, phrases: readonly string[], isRunOn: boolean): string[] {
  const aligned = flow(phrases, columns.words);
  if (!isRunOn) return aligned;
  const onFirstLine =
    phrases.findLastIndex((_, index) => flow(phrases.slice(0, index + 1), columns.words).length === 1) + 1;
  return [aligned[0] ?? '', ...flow(phrases.slice(onFirstLine), wordsAt(columns) + columns.words - OVERFLOW_INDENT)];
}

const nameLines = (enemy: EnemyView, columns: RosterColumns): string[] => wrap(enemy.name, columns.name);

export function rosterRows(
  situation: Situation,
  paint: Paint,
  enemy: EnemyView,
  columns: RosterColumns,
): { name: number; tight: number; neat: number } {
  const { headline, intent, held } = enemyWords(situation, paint, enemy);
  const name = nameLines(enemy, columns).length;
  const rows = (isRunOn: boolean): number =>
    Math.max(name, wordLines(columns, [headline, ...intent, ...held], isRunOn).length);
  return { name, tight: rows(name === 1), neat: rows(false) };
}

/** An enemy as a row of a table, for a battle with no room for pictures. */
export function rosterLines(
  situation: Situation,
  paint: Paint,
  enemy: EnemyView,
  columns: RosterColumns,
  rows: number,
  { hotkey, isAimedAt, hp, flourish }: Look,
): string[] {
  const { headline, intent, held } = enemyWords(situation, paint, enemy);
  const needed = rosterRows(situation, paint, enemy, columns);
  const isRunOn = needed.name === 1 && needed.neat > rows;
  // A rival's epithet is flavour, and takes only rows that are there anyway.
  const titled = wrap(fullName(enemy), Math.max(columns.name, widest(fullName(enemy).split(' '))));
  const hasEpithet = !isRunOn && titled.length <= rows && widest(titled) <= columns.name;
  const name = hasEpithet ? titled : nameLines(enemy, columns);
  const lead = flourish?.kind === 'acts' || flourish?.kind === 'notices' ? paint.inverse(headline) : headline;
  const words = mostOf([...intent, ...held], rows, (kept) => wordLines(columns, [lead, ...kept], isRunOn));
  const tint = isAimedAt ? paint.gold : flourish?.kind === 'dies' ? paint.grey : paint.plain;
  const who = (mark: string, row: number): string =>
    paint.bold(tint(`${mark} ${sized(name[row] ?? '', columns.name)}`));
  // Full blocks would run together from one row to the next.
  const vitals = `${hpBar(paint, enemy, columns.bar, hp).replaceAll('█', '■')} ${hpText(enemy).padStart(columns.hp)}`;
  return Array.from({ length: Math.min(rows, Math.max(name.length, words.length)) }, (_, row) => {
    if (row === 0) return `${who(isAimedAt ? '▸' : (hotkey ?? ' '), row)} ${vitals}  ${words[row] ?? ''}`;
    return (isRunOn ? repeat(' ', OVERFLOW_INDENT) : sized(who(' ', row), wordsAt(columns))) + (words[row] ?? '');
  });
}
