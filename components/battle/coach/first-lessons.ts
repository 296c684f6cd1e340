import { lookUp } from '../../../engine/index.ts';
import type { Situation } from '../../details/situation.ts';
import { useLesson } from '../../game/use-lesson.ts';
import { isWrongFooted } from './plays.ts';

const DROID_LESSON = 'A droid takes one step after each card you play, and shoots within its range.';
const hasNewDroid = ({ battle }: Situation): boolean => battle.droids.some(({ state }) => state === 'WALK');

/** A scripted floor's hint, or the one line that a profile has yet to be taught, at the moment when it matters. */
export function useBattleLesson(situation: Situation): string | null {
  const { content, view, battle } = situation;
  const reason = battle.enemies.find(({ intent }) => intent.reason && intent.opening)?.intent.reason;
  let line = battle.turn === 1 && battle.thisTurn.cards === 0 ? (view.hint ?? null) : null;
  // A lesson waits while another shows, since showing it is what uses it up.
  const isFree = (): boolean => !view.hint && !view.lesson && !battle.choice && line === null;
  if (useLesson('wrong-footing', isFree() && battle.enemies.some((enemy) => isWrongFooted(situation, enemy))))
    line = 'That is a bluff won: fill a tell on purpose when you can meet its opening.';
  if (useLesson('tells', isFree() && reason !== undefined) && reason)
    line = `${lookUp(content.tells, reason).name} was noticed. Meet the opening under the "!" to wrong-foot it.`;
  if (useLesson('droids', isFree() && hasNewDroid(situation))) line = DROID_LESSON;
  if (useLesson('playing', isFree() && battle.turn === 1 && view.floor <= 1))
    line = "Press a card's number to play it, and E to end the turn. ↑ looks at an enemy.";
  return line;
}
