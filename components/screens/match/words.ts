import { type Colour, clock, ordinal, plural } from '../../../engine/index.ts';
import { type Happening, type MatchLength, type MatchState, type Standing, sshLine } from '../../matches.ts';

export const LENGTH_NAMES: Readonly<Record<MatchLength, string>> = {
  sprint: 'Sprint',
  dungeon: 'One dungeon',
  run: 'Whole run',
};

export const HAPPENINGS: Readonly<Record<Happening['kind'], { readonly sign: string; readonly colour: Colour }>> = {
  fell: { sign: '†', colour: 'red' },
  won: { sign: '★', colour: 'gold' },
  boss: { sign: '◆', colour: 'violet' },
  lead: { sign: '▲', colour: 'green' },
  informed: { sign: '!', colour: 'pink' },
  seat: { sign: '·', colour: 'grey' },
};

/** Gold, silver and bronze. */
export const MEDALS: readonly Colour[] = ['gold', 'blue', 'orange'];

export const joinLine = ({ address, code }: MatchState): string => sshLine(address, code);

export const projectorText = ({ address, code }: MatchState): string =>
  `Projector: ${sshLine(address, `screen-${code}`)}`;

export const hostName = ({ entrants, host }: MatchState): string =>
  entrants.find(({ id }) => id === host)?.name ?? 'a host';

export const roundTitle = ({ round, rules }: MatchState): string => `Round ${round} · ${LENGTH_NAMES[rules.length]}`;

export function rulesText({ rules: { length, minutes, notoriety, informing } }: MatchState): string {
  const parts = [LENGTH_NAMES[length], plural(minutes, 'minute'), notoriety > 0 && `Notoriety ${notoriety}`];
  return [...parts, !informing && 'no informing'].filter(Boolean).join(' · ');
}

export function resultText({ status, cleared, floors, clearedAtMs }: Standing): string {
  if (status === 'won') return `finished in ${clock(clearedAtMs)}`;
  return status === 'fell' ? `fell on floor ${cleared + 1}` : `${cleared} of ${floors} floors`;
}

export const spokenStanding = (standing: Standing, place: number): string =>
  `${ordinal(place + 1)}, ${standing.name}, ${resultText(standing)}${standing.isHere ? '' : ', away'}.`;
