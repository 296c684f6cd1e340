// What a player is told of their run and the boards.
import type { SessionState } from '../../components/session.ts';
import { type Boards, PLACES_ON_A_BOARD, recentDailies } from './boards.ts';
import type { RankErrand } from './contestant.ts';

const nameOfBoard = (daily: string | null): string => (daily ? "the daily's board" : 'the board of all time');
const hasClosed = (daily: string | null): boolean => daily !== null && !recentDailies().includes(daily);

const CLOSED_TEXT = "Not ranked: that day's board has closed.";
export const UNSAVED_TEXT = 'Not ranked: only saved runs go on the boards.';

export function unrankedText({ run, content, ranking }: SessionState): string {
  if (!run?.rules.tuning.score) return "Not ranked: this server's pack keeps no score.";
  if (ranking === 'daily') return "Not ranked: that day's place was given up or used.";
  if (ranking === 'practice') return 'Not ranked: only a first attempt counts.';
  if (content.modes.get(run.mode)?.seed !== undefined) return "Not ranked: this server's pack fixes the seed.";
  return 'Not ranked: it was seeded, or the boards were off.';
}

/** For a ranked run that is being played, or has yet to reach the disk. */
export function waitingText({ daily }: RankErrand, hasEnded: boolean): string {
  if (hasClosed(daily)) return CLOSED_TEXT;
  return `${hasEnded ? 'On its way to' : 'Ranked, for'} ${nameOfBoard(daily)}.`;
}

export function placeText(boards: Boards, tag: string, { run, daily }: RankErrand): string {
  if (hasClosed(daily)) return CLOSED_TEXT;
  const board = boards.board(daily).map(([, entry]) => entry);
  const index = board.findIndex((entry) => entry.tag === tag);
  if (index < 0) return `Not in the best ${PLACES_ON_A_BOARD} on ${nameOfBoard(daily)}.`;
  const place = `${index + 1} of ${board.length} on ${nameOfBoard(daily)}.`;
  return board[index]?.record.id === run ? `Number ${place}` : `Still number ${place}`;
}
