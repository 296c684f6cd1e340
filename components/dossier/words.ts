import { type Content, clock, type Dossier, type Leg, listed, playedAs, plural } from '../../engine/index.ts';
import { pointsText } from '../details/score.ts';
import { ROOMS } from '../map/rooms.ts';

/** A dossier, as one reader may see it. */
export interface Filed {
  /** Whatever content is to hand. It gives the portrait. */
  readonly content: Content;
  readonly dossier: Dossier;
  readonly hidesSeed?: boolean | undefined;
  /** Leaves out the count of cards and relics. */
  readonly hidesEffects?: boolean | undefined;
}

export const subjectOf = ({ content, dossier }: Filed): string => playedAs(content, dossier) || 'The Visitor';

/** What set this run apart from any other. */
export const termsOf = ({ notoriety, daily, packs }: Dossier): string[] => [
  ...(daily ? [`Daily ${daily.date}`] : []),
  ...(notoriety ? [`Notoriety ${notoriety}`] : []),
  ...(packs.length > 0 ? ['Modded'] : []),
];

export function fateOf({ result, cause, blow, foe, dungeon, floor, hpLeft, route }: Dossier): string {
  const isPractice = route?.length === 0;
  const where = isPractice ? '' : floor > 0 ? ` on floor ${floor} of ${dungeon}` : ` at the door of ${dungeon}`;
  if (result === 'abandoned') return `Last seen${where}.`;
  if (result === 'defeat') {
    const how = blow ? `, with ${blow}` : foe ? `, fighting ${foe}` : '';
    return `Slain${cause ? ` by ${cause}` : ''}${where}${how}.`;
  }
  return `${isPractice ? 'Held the field' : `Walked out of ${dungeon}`}${hpLeft ? ` with ${hpLeft} HP` : ''}.`;
}

function tellsOf({ tells, known, reputation }: Dossier, mostNoticed: number): string {
  const noticed = tells
    ?.slice(0, mostNoticed)
    .map(({ name, noticed: times }) => `${name} x${times}`)
    .join(', ');
  const said = [
    known && `Known for ${listed(known)}${reputation ? `: ${reputation}` : ''}.`,
    noticed && `Noticed: ${noticed}.`,
  ]
    .filter(Boolean)
    .join(' ');
  return said || (tells?.length === 0 ? 'None was ever noticed.' : '');
}

function bestTurnOf({ bestTurn }: Dossier): string {
  if (!bestTurn) return '';
  const { damage, cards, against } = bestTurn;
  return `${damage} damage with ${cards > 0 ? plural(cards, 'card') : 'no card'}${against && `, against ${against}`}.`;
}

/** The headings that have anything under them. Words that do not fit lose their lesser facts. */
export function headingsOf(
  dossier: Dossier,
  fits: (text: string) => boolean = () => true,
): { heading: string; text: string }[] {
  const fitting = (...wordings: string[]): string => wordings.find((it) => it && fits(it)) ?? wordings[0] ?? '';
  const bare = { ...dossier, blow: undefined, foe: undefined };
  return [
    { heading: dossier.result === 'victory' ? 'Verdict' : 'Fate', text: fitting(fateOf(dossier), fateOf(bare)) },
    { heading: 'Tells', text: fitting(...[Infinity, 2, 1, 0].map((most) => tellsOf(dossier, most))) },
    { heading: 'Best turn', text: bestTurnOf(dossier) },
  ].filter(({ text }) => text);
}

export const effectsOf = ({ dossier: { elapsedMs, deck, relics }, hidesEffects }: Filed): string =>
  hidesEffects
    ? clock(elapsedMs)
    : `${clock(elapsedMs)}, ${plural(deck.length, 'card')}, ${plural(relics.length, 'relic')}`;

export const seedOf = ({ dossier, hidesSeed }: Filed): string => (hidesSeed ? '' : `Seed "${dossier.seed}"`);

const legInWords = ({ dungeon, rooms }: Leg): string =>
  `${dungeon}: ${rooms ? rooms.map((room) => ROOMS[room].name).join(', ') || 'no room' : 'cleared'}.`;

/** All of it, in sentences. */
export function dossierInWords(filed: Filed): string[] {
  const { dossier } = filed;
  const { result, route = [], remark } = dossier;
  return [
    `${{ victory: 'Victory', defeat: 'Defeat', abandoned: 'Abandoned' }[result]}.`,
    `${[subjectOf(filed), ...termsOf(dossier)].join(', ')}.`,
    ...headingsOf(dossier).map(({ heading, text }) => `${heading}: ${text}`),
    ...route.map(legInWords),
    ...(remark ? [`The clerk remarks: ${remark}`] : []),
    `${[seedOf(filed), effectsOf(filed)].filter(Boolean).join(', ')}.`,
  ];
}

/** A few lines to paste to a friend. */
export function postOf(filed: Filed): string {
  const { dossier } = filed;
  const { score, route = [], remark } = dossier;
  const points = score ? [`${pointsText(score.total)} points`] : [];
  return [
    `Grudgekeep: ${[subjectOf(filed), ...termsOf(dossier), ...points].join(', ')}`,
    fateOf(dossier),
    route.flatMap(({ rooms }) => rooms?.map((room) => ROOMS[room].glyph).join('') || []).join(' > '),
    remark && `"${remark}"`,
    seedOf(filed),
  ]
    .filter(Boolean)
    .join('\n');
}
