import { clamp, type EnemyView, lookUp } from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import type { Situation } from '../details/situation.ts';
import { fullName } from '../details/words.ts';
import type { Rect } from '../hooks/use-size.ts';
import { flow, flowWithin, mostOf } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { centre, centreBlock, padRows, repeat, widest, widthOf, wrap } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { enemyWords, hpBar, hpText } from './enemy-words.ts';

/** Where one enemy is drawn. */
export interface Slot extends Rect {
  readonly uid: number;
  readonly art: readonly string[];
  /** The rows under the art. They are the same all along the line, so that everyone stands on one floor. */
  readonly nameRows: number;
  readonly heldRows: number;
}

/** How one enemy looks just now. */
export interface Look {
  readonly hotkey: string | undefined;
  readonly isAimedAt: boolean;
  readonly hp: readonly [from: number, to: number];
  readonly flourish: Flourish | undefined;
}

/** Kept clear at the sides of a figure's words. */
const GUTTER = 2;
/** For the cursor or a key before a name. */
const MARK_WIDTH = 2;

const nameLines = (name: string, width: number): string[] => wrap(name, width - MARK_WIDTH);

/** The narrowest slot that cuts no word, and one in which the words read easily. */
export function figureWidths(
  situation: Situation,
  paint: Paint,
  enemy: EnemyView,
  art: readonly string[],
): { least: number; easy: number } {
  const { headline, intent, held } = enemyWords(situation, paint, enemy);
  const name = fullName(enemy);
  const unbroken = [headline, `### ${enemy.maxHp}/${enemy.maxHp}`, ...held, ...intent.join(' ').split(' ')];
  const least = Math.max(widest(art) + 1, widest(unbroken) + GUTTER, widest(name.split(' ')) + MARK_WIDTH + 1);
  return { least, easy: Math.max(least, Math.min(widest([...intent, `  ${name}`]), 20) + GUTTER) };
}

export function figureRows(
  situation: Situation,
  paint: Paint,
  enemy: EnemyView,
  width: number,
): { intent: number; name: number; held: number } {
  const { headline, intent, held } = enemyWords(situation, paint, enemy);
  return {
    intent: packedLines([headline, ...intent], width).length,
    name: nameLines(fullName(enemy), width - 1).length,
    held: flow(held, width - GUTTER).length,
  };
}

const intentLines = (phrases: readonly string[], width: number): string[] =>
  phrases.flatMap((phrase) => flow([phrase], width - GUTTER));

/** In a narrower slot, phrases side by side would seem to run on into a neighbour's. */
const PACKS_FROM = 30;

/** Phrases share rows where that is what keeps the picture. */
const packedLines = (phrases: readonly string[], width: number): string[] =>
  width >= PACKS_FROM ? flow(phrases, width - GUTTER) : intentLines(phrases, width);

function posed(art: readonly string[], enemy: EnemyView, flourish: Flourish | undefined): readonly string[] {
  if (flourish?.kind === 'dies')
    return art.map((line, row) => line.replace(/\S/g, (_, column: number) => ((column + row) % 2 ? '.' : ' ')));
  if (flourish?.kind === 'staggers') {
    const tilt = (row: number): number =>
      Math.round((flourish.lean > 0 ? 1 - row / art.length : row / art.length) * 2 * Math.abs(flourish.lean));
    return art.map((line, row) => repeat(' ', tilt(row)) + line);
  }
  if (!enemy.hidden) return art;
  const mound = `_.-${repeat('~', clamp(widest(art) - 6, 0, 14))}-._`;
  return [...art.slice(1).map(() => ''), mound];
}

const TINTS: Readonly<Partial<Record<Flourish['kind'], keyof Paint>>> = {
  notices: TELL_COLOUR,
  staggers: 'green',
  wrongFooted: 'green',
};

function pictureLines(
  paint: Paint,
  colour: keyof Paint,
  enemy: EnemyView,
  slot: Slot,
  flourish: Flourish | undefined,
): string[] {
  const isFlash = flourish?.kind === 'number' && flourish.isFlash;
  const tint = paint[isFlash ? 'inverse' : (flourish && TINTS[flourish.kind]) || colour];
  const lunge = flourish?.kind === 'acts' ? 4 : 0;
  const width = Math.max(slot.width - 1 - lunge, widest(slot.art));
  return centreBlock(posed(slot.art, enemy, flourish), width).map((line) => line.trimEnd().replace(/\S.*/, tint));
}

/** An enemy as a picture, with its intent above and its name, HP and statuses below. It ends on the slot's last row. */
export function figureLines(situation: Situation, paint: Paint, enemy: EnemyView, slot: Slot, look: Look): string[] {
  const { content } = situation;
  const { hotkey, isAimedAt, hp, flourish } = look;
  const width = slot.width - 1;
  const middle = (line: string): string => centre(line, width);
  const { headline, intent, held } = enemyWords(situation, paint, enemy);

  const room = slot.height - slot.art.length - slot.nameRows - 1 - slot.heldRows;
  const isLit = flourish?.kind === 'acts' || flourish?.kind === 'notices';
  const lead = isLit ? paint.inverse(headline) : headline;
  const stacked = intentLines([lead, ...intent], slot.width);
  const told =
    stacked.length <= room ? stacked : mostOf(intent, room, (kept) => packedLines([lead, ...kept], slot.width));
  const flavour = intentLines([paint.grey(enemy.intent.note ?? enemy.intent.name)], slot.width);
  const hasFlavour =
    stacked.length + flavour.length <= room &&
    widest((enemy.intent.note ?? enemy.intent.name).split(' ')) <= slot.width - GUTTER;
  const above = [...(hasFlavour ? flavour : []), ...told];

  const name = fullName(enemy);
  const staged = enemy.stage && `${name}: ${enemy.stage.name}`;
  const [first = '', ...rest] = nameLines(staged && widthOf(staged) + MARK_WIDTH <= width ? staged : name, width);
  const title = [hotkey ? `${isAimedAt ? '▸' : hotkey} ${first}` : first, ...rest];
  const barWidth = clamp(
    slot.width - GUTTER - 1 - hpText({ ...enemy, hp: enemy.maxHp }).length,
    3,
    Math.max(10, widest(slot.art) - 6),
  );
  const below = [
    ...padRows(title.map(isAimedAt ? (line) => paint.bold(paint.gold(line)) : paint.bold), slot.nameRows),
    `${hpBar(paint, enemy, barWidth, hp)} ${hpText(enemy).padStart(2 * `${enemy.maxHp}`.length + 1)}`,
    ...padRows(flowWithin(held, slot.width - GUTTER, slot.heldRows), slot.heldRows),
  ];
  return [
    ...above.map(middle),
    ...(above.length < room ? [''] : []),
    ...pictureLines(paint, lookUp(content.enemies, enemy.id).colour, enemy, slot, flourish),
    ...below.map((line) => line && middle(line)),
  ];
}
