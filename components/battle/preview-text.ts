import {
  type BattleView,
  type Blow,
  type Content,
  PLAYER,
  type Preview,
  signed,
  spanText,
} from '../../engine/index.ts';
import { fighterName } from '../details/words.ts';
import type { Watch } from './watches.ts';

function hitsText({ hits, other }: Blow, breakdown = ''): string {
  const isEven = hits.length > 1 && hits.every((hit) => hit === hits[0]);
  const own = isEven ? `${hits[0]}x${hits.length}` : hits.join('+');
  if (!own) return `${other} damage`;
  return `${own} damage${breakdown && ` (${breakdown})`}${other > 0 ? `, then ${other}` : ''}`;
}

function outcomeText({ hpBefore, hpAfter }: Blow): string {
  if (hpAfter.min === hpBefore) return 'all stopped';
  return hpAfter.max === 0 ? 'kills' : `${hpBefore} → ${spanText(hpAfter)} HP`;
}

interface Play {
  readonly name: string;
  readonly preview: Preview;
  /** How its first hit adds up, if anything changes it. */
  readonly breakdown: string;
}

/** What the selected card would do and teach, from the fullest wording to the shortest. */
export function previewWordings(
  content: Content,
  battle: BattleView,
  { name, preview, breakdown }: Play,
  watches: readonly Watch[],
): string[] {
  const { blows } = preview;
  const block = preview.block.min;
  const isRandom = blows.some(({ hpAfter }) => hpAfter.min !== hpAfter.max);
  const who = ({ target }: Blow): string => fighterName(content, battle, target);
  const [only] = blows.length === 1 && blows[0]?.hits.length && blows[0].target !== PLAYER ? blows : [];
  const total = blows.reduce((sum, { hits, other }) => sum + other + hits.reduce((a, b) => a + b, 0), 0);
  const shown = watches.filter(({ willShow, wouldShow }) => wouldShow && !willShow).map((watch) => watch.name);
  const rest = [block !== 0 && `${signed(block)} Block`, shown.length > 0 && `shows ${shown.join(', ')}`];
  const line = (head: string, damage: string | false): string => {
    const parts = [damage, ...rest].filter(Boolean);
    return parts.length > 0 ? `${head}: ${parts.join('; ')}` : '';
  };
  if (blows.length > 0 && blows.every(({ hits }) => hits.length === 0) && !isRandom) {
    const afterwards = blows.map((blow) => `${blow.other} to ${who(blow)}`).join(', ');
    return [
      `${line(name, false) || name}; then droids and effects deal ${afterwards}`,
      `${line(name, false) || name}; then ${afterwards}`,
    ];
  }
  if (isRandom) return [line(name, total > 0 && `about ${total} damage, as chance falls`)];
  if (only) {
    return [
      line(`${name} → ${who(only)}`, `${hitsText(only, breakdown)}, ${outcomeText(only)}`),
      line(name, `${hitsText(only, breakdown)}, ${outcomeText(only)}`),
      line(name, `${hitsText(only)}, ${outcomeText(only)}`),
    ];
  }
  return [
    line(name, blows.map((blow) => `${hitsText(blow)} to ${who(blow)}, ${outcomeText(blow)}`).join('; ')),
    line(name, blows.map((blow) => `${who(blow)} ${blow.hpBefore}→${spanText(blow.hpAfter)}`).join(', ')),
    line(name, `HP ${blows.map(({ hpBefore, hpAfter }) => `${hpBefore}→${spanText(hpAfter)}`).join(' ')}`),
  ];
}
