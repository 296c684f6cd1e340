import {
  type Content,
  type EnemyView,
  type FightAhead,
  listed,
  lookUp,
  type MapGraph,
  movesOfRival,
  moveText,
  plural,
  type Rival,
  type Status,
  scarFrom,
  sentences,
  statusesOfRival,
  statusText,
  wieldedText,
} from '../../engine/index.ts';
import { UNKNOWN_PLAYER } from '../community.ts';
import type { Figure } from '../widgets/figure.ts';
import { scarred } from '../widgets/scarred.ts';
import type { Detail, Note } from './detail.ts';
import { knownNotes } from './habits.ts';
import { relicDetail } from './things.ts';

// A rival outlives the content that it was made under, so whatever it names may be missing.

export const rivalName = ({ name, epithet }: Rival): string => `${name} ${epithet}`;

export const lairOf = ({ dungeons }: Content, { dungeon }: Rival): string =>
  dungeons.get(dungeon)?.name ?? 'a dungeon that is gone';

export function rivalFigure(content: Content, rival: Rival): Figure | undefined {
  const [kind, scar] = [content.enemies.get(rival.enemy), scarFrom(content, rival.scar)?.scar];
  return kind && scar ? scarred(kind, scar) : kind;
}

/** How an enemy looks in a fight. */
export function enemyFigure(content: Content, { id, rival, statuses }: EnemyView): Figure {
  const kind = lookUp(content.enemies, id);
  const scar = rival && statuses.map((status) => lookUp(content.statuses, status.id).scar).find(Boolean);
  return scar ? scarred(kind, scar) : kind;
}

/** Its trait, scar and cards, by name. */
export function kitText(content: Content, rival: Rival): string {
  const traits = statusesOfRival(content, rival).map(({ id }) => lookUp(content.statuses, id));
  const cards = movesOfRival(content, rival).map(({ name }) => name);
  return sentences([
    cards.length > 0 && `Plays ${rival.victim ? 'their' : 'your'} ${listed(cards)}.`,
    ...traits.map(({ name, scar }) => `${scar ? 'Scar' : 'Trait'}: ${name}.`),
  ]);
}

export function holdingText({ relics }: Content, { relic, victim }: Rival): string {
  if (victim) return `Slew ${UNKNOWN_PLAYER}.`;
  const name = relics.get(relic ?? '')?.name;
  return name ? `Holds your ${name}.` : '';
}

/** What has become of a rival that has just fled. */
export function escapeText(content: Content, { nodes }: MapGraph, rival: Rival): string {
  const room = nodes.find((node) => node.rival === rival.id && node.state === 'LOCKED');
  const [scar, relic] = [scarFrom(content, rival.scar), content.relics.get(rival.relic ?? '')];
  return sentences([
    scar && `You left it ${scar.name}.`,
    relic && `It still has your ${relic.name}.`,
    room ? `It has stopped on floor ${room.height}.` : 'It will not be seen again in this run.',
  ]);
}

export function grudgeText({ tells }: Content, { habit }: Rival): string {
  const name = tells.get(habit ?? '')?.name;
  return name ? `Prepared for ${name}.` : '';
}

export function deedText({ death: { manner, blow, floor, turn }, victim }: Rival, slain = UNKNOWN_PLAYER): string {
  const [whom, whose] = victim ? [slain, 'the'] : ['you', 'your'];
  return manner === 'boss'
    ? `Went through ${whose} pockets after ${blow} slew ${whom}, on turn ${turn}.`
    : `Slew ${whom} with ${blow}, on floor ${floor}, turn ${turn}.`;
}

function relicNotes(content: Content, id: string | null | undefined): Note[] {
  const relic = content.relics.get(id ?? '');
  if (!relic) return [];
  const text = wieldedText(content, relic);
  return [
    { term: `${text ? 'Wields' : 'Holds'} your ${relic.name}`, text: text || relicDetail(content, relic.id).text },
  ];
}

type Moves = NonNullable<EnemyView['rival']>['cards'];

/** With the Strength that it has. */
function cardNotes(content: Content, cards: Moves, statuses: readonly Status[]): Note[] {
  const strength = statuses.find(({ id }) => id === content.tuning.escalation.status)?.stacks ?? 0;
  return cards.map(({ name, effects }) => ({
    term: `Plays ${name}`,
    text: moveText(
      content,
      effects.map((it) => (it.type === 'DAMAGE' ? { ...it, value: Math.max(0, Number(it.value) + strength) } : it)),
    ),
  }));
}

/** What a rival in a fight has besides its statuses. */
export function fightingNotes(content: Content, { rival, statuses }: EnemyView): Note[] {
  if (!rival) return [];
  const flight = `At ${rival.fleesAt} HP or less it will try to flee, once, and leave an opening.`;
  return [
    ...relicNotes(content, rival.relic),
    ...cardNotes(content, rival.cards, statuses),
    ...(rival.fleesAt ? [{ term: 'May flee', text: flight }] : []),
  ];
}

/** A room's rival, whose numbers are known, or one that is only in the book. */
type Sighted = Rival & Partial<NonNullable<FightAhead['rival']>>;

function kitNotes(content: Content, rival: Sighted): Note[] {
  const names = movesOfRival(content, rival).map(({ name }) => name);
  const named = names.length > 0 ? [{ term: 'Plays', text: `${listed(names)}, on every second turn.` }] : [];
  const traits = statusesOfRival(content, rival).map(({ id, stacks }) => {
    const status = lookUp(content.statuses, id);
    const term = `${status.scar ? 'Scar' : 'Trait'}, ${status.name}`;
    return { term, text: statusText(content, status, 'enemy', stacks) };
  });
  return [...(rival.moves ? cardNotes(content, rival.moves, rival.statuses ?? []) : named), ...traits];
}

function preparedNotes(content: Content, { habit }: Rival): Note[] {
  const tell = content.tells.get(habit ?? '');
  const reaction = tell?.prepared && knownNotes(content, tell.id).at(-1);
  return tell && reaction ? [{ term: `Prepared for ${tell.name}`, text: reaction.text }] : [];
}

function prizeNotes({ tuning, relics }: Content, { rank, relic }: Rival): Note[] {
  const prize = tuning.rivals?.ranks[rank - 1];
  if (!prize) return [];
  const held = relics.has(relic ?? '') ? ['your relic back'] : [];
  const fresh = Math.max(prize.relics, 1 - held.length);
  const parts = [
    ...held,
    ...(fresh > 0 ? [plural(fresh, 'new relic')] : []),
    prize.gold === 1 ? "an elite's gold" : `${prize.gold} times an elite's gold`,
    prize.rareCards ? 'a rare card' : 'a card',
  ];
  return [{ term: 'Beat it for', text: `${listed(parts)}.` }];
}

/** `where` follows "Waits", as in "on floor 7". `slain` names the victim of another player's rival. */
export function rivalDetail(content: Content, rival: Sighted, where: string, slain?: string): Detail {
  const enemy = content.enemies.get(rival.enemy);
  return {
    title: rivalName(rival),
    kind: sentences([`rank ${rival.rank}`, enemy?.name ?? 'rival']),
    text: `${deedText(rival, slain)} Waits ${where}.`,
    notes: [
      ...relicNotes(content, rival.relic),
      ...kitNotes(content, rival),
      ...preparedNotes(content, rival),
      ...prizeNotes(content, rival),
    ],
    dungeon: rival.dungeon,
    picture: rivalFigure(content, rival),
  };
}
