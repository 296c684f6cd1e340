import { type Content, lookUp } from '../content/content.ts';
import type { ThresholdBend } from '../content/schemas/items.ts';
import { listed, sentences } from './voice.ts';

const FACTORS: Readonly<Record<number, string>> = { 0.5: 'half', 2: 'twice' };

export function bendText(content: Content, { tells, known, add, times }: ThresholdBend): string {
  const names = tells && listed(tells.map((tell) => lookUp(content.tells, tell).name));
  const which = names ? `${names}${known ? ', if Known,' : ''}` : known ? 'Your Known tells' : 'All tells';
  const amounts = [
    add !== 0 && `${Math.abs(add)} ${add > 0 ? 'more' : 'less'}`,
    times !== 1 && `${FACTORS[times] ?? `${times} times`} as much`,
  ];
  return sentences([
    which,
    tells?.length === 1 ? 'takes' : 'take',
    amounts.filter(Boolean).join(', and then '),
    'to fill.',
  ]);
}
