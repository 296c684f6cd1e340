import { memo, type ReactNode } from 'react';
import { capitalise, clamp, type EnemyView, lookUp } from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import { chipLines, chipsOf, intentWordings } from '../details/words.ts';
import { useContent } from '../hooks/use-session.ts';
import type { Paint } from '../theme/palette.ts';
import { bestFit, centre, centreBlock, firstLines, padRows, repeat, widest, widthOf, wrap } from '../theme/text.ts';
import { INTENT_COLOURS, TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { Print } from '../widgets/print.tsx';
import { type EnemySlot, ROWS_AROUND_ART } from './layout.ts';

interface EnemyFigureProps {
  readonly enemy: EnemyView;
  readonly slot: EnemySlot;
  /** What its move will do, in words, for a stage with room to say. */
  readonly moveText: string;
  readonly hotkey: string | undefined;
  readonly isAimedAt: boolean;
  /** Its HP after the selected card. */
  readonly hpAfter: number;
  readonly flourish: Flourish | undefined;
}

function intentLines(paint: Paint, { intent }: EnemyView, width: number, isLit: boolean): string[] {
  const headline = paint.bold(paint[INTENT_COLOURS[intent.type]](bestFit(intentWordings(intent), width)));
  const tell = intent.reason && capitalise(intent.reason);
  const why = tell
    ? paint[TELL_COLOUR](bestFit([`! ${tell}: ${intent.note}`, `! ${tell}`, `!${tell}`], width))
    : paint.grey(intent.name);
  return isLit ? [paint.inverse(headline), tell ? paint.inverse(why) : why] : [headline, why];
}

function posed(art: readonly string[], enemy: EnemyView, flourish: Flourish | undefined): readonly string[] {
  if (flourish?.kind === 'dies')
    return art.map((line, row) => line.replace(/\S/g, (_, column: number) => ((column + row) % 2 ? '.' : ' ')));
  if (!enemy.hidden) return art;
  const mound = ['(hidden)', `_.-${repeat('~', clamp(widest(art) - 6, 2, 14))}-._`];
  return mound.map((line) => centre(line, widest(mound)));
}

export const EnemyFigure = memo(function EnemyFigure(props: EnemyFigureProps): ReactNode {
  const { enemy, slot, moveText, hotkey, isAimedAt, hpAfter, flourish } = props;
  const content = useContent();
  const paint = usePaint();
  const { name, colour } = lookUp(content.enemies, enemy.id);
  const width = slot.width - 1;
  const middle = (line: string): string => centre(line, width);

  const spare = slot.height - ROWS_AROUND_ART - Math.max(slot.art.length, 5);
  const chipRows = slot.height >= 22 || (slot.height >= 12 && slot.height < 15) ? 2 : 1;
  const explained =
    spare - chipRows >= 1 ? firstLines(wrap(moveText, width), Math.min(3, spare - chipRows), width) : [];
  const isLit = flourish?.kind === 'acts' || flourish?.kind === 'notices';
  const tint =
    flourish?.kind === 'notices'
      ? paint[TELL_COLOUR]
      : flourish?.kind === 'number' && flourish.isFlash
        ? paint.inverse
        : paint[colour];
  const lunge = flourish?.kind === 'acts' ? 4 : 0;
  const art = centreBlock(
    posed(slot.art, enemy, flourish),
    Math.max(width - lunge, Math.min(width, widest(slot.art))),
  ).map((line) => line.replace(/\S(.*\S)?/, tint));

  const title = enemy.stage
    ? bestFit([`${name}: ${enemy.stage.name}`, name], Math.max(width - 6, widthOf(name)))
    : name;
  const label = hotkey ? bestFit([`${hotkey} ${title}`, `${hotkey}${title}`], width) : title;
  const hp = `${enemy.hp}/${enemy.maxHp}`;
  const drainsFrom = flourish?.kind === 'number' ? flourish.drainsFrom : undefined;
  const barWidth = clamp(width - hp.length - (width > 16 ? 4 : 1), 3, 22);
  const below = [
    isAimedAt ? paint.bold(paint.gold(bestFit([`▸ ${label} ◂`, `▸${label}`, `▸${name}`], width))) : label,
    `${bar(paint, paint.red, barWidth, (drainsFrom ?? enemy.hp) / enemy.maxHp, hpAfter / enemy.maxHp)} ${hp}`,
    ...padRows(chipLines(chipsOf(content, paint, enemy), width, chipRows), chipRows),
  ];
  const above = [...intentLines(paint, enemy, width, isLit), ...explained.map(paint.grey)];
  const air = spare - chipRows - explained.length >= 0 ? [''] : [];
  const lines = [
    ...above.map(middle),
    ...air,
    ...Array(Math.max(0, 5 - art.length)).fill(''),
    ...art,
    ...below.map(middle),
  ];
  return <Print x={slot.x} y={slot.y + slot.height - lines.length} lines={lines} />;
});
