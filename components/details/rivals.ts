import { type Content, listed, plural, type Rival, sentences } from '../../engine/index.ts';
import { UNKNOWN_PLAYER } from '../community.ts';
import type { Detail, Note } from './detail.ts';
import { knownNotes } from './habits.ts';
import { relicDetail } from './things.ts';

// A rival outlives the content that it was made under, so whatever it names may be missing.

export const rivalName = ({ name, epithet }: Rival): string => `${name} ${epithet}`;

export const lairOf = ({ dungeons }: Content, { dungeon }: Rival): string =>
  dungeons.get(dungeon)?.name ?? 'a dungeon that is gone';

export function holdingText({ relics }: Content, { relic, victim }: Rival): string {
  if (victim) return `Slew ${UNKNOWN_PLAYER}.`;
  const name = relics.get(relic ?? '')?.name;
  return name ? `Holds your ${name}.` : '';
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

function relicNotes(content: Content, { relic }: Rival): Note[] {
  if (!relic || !content.relics.has(relic)) return [];
  const { title, text } = relicDetail(content, relic);
  return [{ term: `Holds your ${title}`, text }];
}

function preparedNotes(content: Content, { habit }: Rival): Note[] {
  const tell = content.tells.get(habit ?? '');
  const reaction = tell?.prepared && knownNotes(content, tell.id).at(-1);
  return tell && reaction ? [{ term: `Prepared for ${tell.name}`, text: reaction.text }] : [];
}

function prizeNotes({ tuning }: Content, { rank, relic }: Rival): Note[] {
  const prize = tuning.rivals?.ranks[rank - 1];
  if (!prize) return [];
  const parts = [
    ...(relic ? ['your relic back'] : []),
    plural(prize.relics, 'new relic'),
    prize.gold === 1 ? "an elite's gold" : `${prize.gold} times an elite's gold`,
    prize.rareCards ? 'a rare card' : 'a card',
  ];
  return [{ term: 'Beat it for', text: `${listed(parts)}.` }];
}

/** `where` follows "Waits", as in "on floor 7". `slain` names the victim of another player's rival. */
export function rivalDetail(content: Content, rival: Rival, where: string, slain?: string): Detail {
  const enemy = content.enemies.get(rival.enemy);
  return {
    title: rivalName(rival),
    kind: sentences([`rank ${rival.rank}`, enemy?.name ?? 'rival']),
    text: `${deedText(rival, slain)} Waits ${where}.`,
    notes: [...relicNotes(content, rival), ...preparedNotes(content, rival), ...prizeNotes(content, rival)],
    dungeon: rival.dungeon,
    ...(enemy && { picture: enemy }),
  };
}
