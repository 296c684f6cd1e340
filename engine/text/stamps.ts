import type { Content } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { StampDef } from '../content/schemas/stamps.ts';
import { cardText } from './entries.ts';
import { fillTemplate } from './template.ts';
import { sentences } from './voice.ts';

const RECORDS = [
  'Enemies record nothing of it, or of what it does.',
  '',
  'Enemies record it twice, with all that it does.',
  'Enemies record it three times, with all that it does.',
];

function costText(cost: number): string {
  if (cost === -9) return 'Costs 0.';
  return cost === 0 ? '' : `Costs ${Math.abs(cost)} ${cost > 0 ? 'more' : 'less'}.`;
}

/** What a stamp does to its card. */
export function stampText(content: Content, stamp: StampDef): string {
  if (stamp.text) return fillTemplate({ content, holder: 'player' }, stamp, stamp.text);
  const blank: CardDef = { ...stamp, type: 'SKILL', cost: 0, tags: [] };
  return sentences([
    costText(stamp.cost ?? 0),
    stamp.exhaust === false && 'No longer exhausts.',
    stamp.returns && 'Returns to your hand.',
    cardText(content, blank),
    RECORDS[stamp.recorded ?? 1],
  ]);
}

const DEEDS = { DAMAGE: 'deals damage', BLOCK: 'gives Block' } as const;

/** The cards that can take a stamp, as in "any attack or skill that exhausts". */
export function stampFitText({ fits: { cardTypes, does, targeted, costsEnergy, exhaust } }: StampDef): string {
  const clauses = [
    does?.map((type) => DEEDS[type]).join(' or '),
    targeted && 'is aimed at one foe',
    costsEnergy && 'costs energy',
    exhaust !== undefined && (exhaust ? 'exhausts' : 'does not exhaust'),
  ].filter(Boolean);
  const noun = cardTypes?.join(' or ').toLowerCase() ?? 'card';
  return sentences([`any ${noun}`, clauses.length > 0 && `that ${clauses.join(' and ')}`]);
}
