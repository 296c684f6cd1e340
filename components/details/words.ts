import {
  type BattleView,
  type Content,
  type DroidView,
  type EnemyView,
  type IntentView,
  lookUp,
  moveText,
  PLAYER,
  type Status,
} from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { widthOf } from '../theme/text.ts';
import { STATUS_COLOURS } from '../theme/theme.ts';

export function fighterName(content: Content, battle: BattleView, uid: number): string {
  const enemy = battle.enemies.find((candidate) => candidate.uid === uid);
  return uid === PLAYER || !enemy ? 'you' : lookUp(content.enemies, enemy.id).name;
}

/** From the fullest wording to the shortest. */
export function intentWordings({ type, value, hits, sweep, effects, multiplier }: IntentView): string[] {
  const hasMore = type === 'ATTACK' || type === 'DEFEND' ? effects.length > 1 : false;
  const amount = type === 'ATTACK' && hits !== 1 ? `${value}x${hits}` : `${value}`;
  if (type === 'ATTACK') {
    const tail = `${multiplier > 1 ? '!' : ''}${hasMore ? '+' : ''}`;
    return sweep
      ? [`ATTACK ${amount}${tail} droids too`, `SWEEP ${amount}${tail}`]
      : [`ATTACK ${amount}${tail}`, `ATK ${amount}${tail}`];
  }
  return [type === 'DEFEND' ? `DEFEND ${amount}${hasMore ? '+' : ''}` : type];
}

export function droidPlan({ next: { step, value, target } }: DroidView): string {
  const plans: Record<DroidView['next']['step'], string> = {
    walkStart: 'set up',
    idleStart: target === null ? 'no target' : 'stand',
    goDownStart: 'duck',
    goUpStart: 'rise',
    attackUpStart: 'aim',
    attackDownStart: 'aim',
    ShootUp: `high ${value}`,
    ShootDown: `low ${value}`,
    deathStart: 'wrecked',
    repair: 'repair',
    support: 'support',
  };
  return plans[step];
}

export interface Chip {
  readonly name: string;
  readonly count: number;
  readonly brush: (text: string) => string;
}

export function chipsOf(
  content: Content,
  paint: Paint,
  holder: { block: number; armour: number; statuses: readonly Status[] },
): Chip[] {
  return [
    { name: 'Block', count: holder.block, brush: paint.blue },
    { name: 'Armour', count: holder.armour, brush: paint.blue },
    ...holder.statuses.map(({ id, stacks }) => {
      const { name, kind } = lookUp(content.statuses, id);
      return { name, count: stacks, brush: paint[STATUS_COLOURS[kind]] };
    }),
  ].filter(({ count }) => count !== 0);
}

function pack(words: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const joined = `${lines.at(-1)}${gap}${word}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** Names in full if they fit, then shortened, and at last a count of those left out. */
export function chipLines(chips: readonly Chip[], width: number, rows: number): string[] {
  const fits = (lines: readonly string[]): boolean =>
    lines.length <= rows && lines.every((line) => widthOf(line) <= width);
  const full = pack(
    chips.map(({ name, count, brush }) => brush(`${name} ${count}`)),
    '  ',
    width,
  );
  if (fits(full)) return full;
  const shortened = (letters: number, gap = ''): string[] =>
    chips.map(({ name, count, brush }) => brush(`${[...name].slice(0, letters).join('').trimEnd()}${gap}${count}`));
  const leavingOut = chips.map((_, index) => [...shortened(3).slice(0, -index - 1), `+${index + 1}`]);
  const wordings = [shortened(4, ' '), shortened(3, ' '), shortened(3), ...leavingOut];
  return wordings.map((words) => pack(words, ' ', width)).find(fits) ?? [];
}

export const spokenChips = (chips: readonly Chip[]): string =>
  chips.map(({ name, count }) => `, ${name} ${count}`).join('');

/** An enemy's move in words, with the number that its intent shows. */
export function intentText(content: Content, { intent }: EnemyView): string {
  const [first, ...rest] = intent.effects;
  const isLive = first?.type === 'DAMAGE' || first?.type === 'BLOCK' || first?.type === 'ARMOUR';
  return moveText(content, isLive ? [{ ...first, value: intent.value }, ...rest] : intent.effects);
}
