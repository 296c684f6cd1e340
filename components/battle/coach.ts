import { DEMO_MODE, lookUp } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import type { Game } from '../game/game-context.ts';

const isFirstFight = ({ run, view }: Game): boolean => run.dungeonIndex === 0 && view.floor <= 1;

/** What a newcomer most needs to know just now: in a run's first fight, and all through the demo. */
export function coachLine(game: Game, { battle, outlook }: Situation, isAiming: boolean): string | null {
  const isDemo = game.run.mode === DEMO_MODE;
  if (!isDemo && !isFirstFight(game)) return null;
  if (isAiming) return 'Choose a target: press its number, or use the arrows and Enter.';
  const { turn, thisTurn, energy, enemies, droids } = battle;
  const adapted = enemies.find(({ intent }) => intent.reason);
  if (adapted?.intent.reason && thisTurn.cards === 0) {
    const { name, habit } = lookUp(game.content.tells, adapted.intent.reason);
    return `${name}: ${adapted.name} saw that ${habit}, so it ${adapted.intent.note}.`;
  }
  if (!isFirstFight(game)) return null;
  if (turn === 1 && thisTurn.cards === 0) return "Press a card's number to play it. Each enemy shows its next move.";
  if (turn === 1 && energy === 0) return 'You are out of energy. Press E to end your turn.';
  if (thisTurn.cards !== 0 && outlook.warnings.some(({ willProvoke }) => willProvoke === 'yes'))
    return 'They will answer a tell marked ! if you end the turn like this.';
  if (droids.some(({ state }) => state === 'WALK'))
    return 'A droid takes one step after each card you play, and shoots within its range.';
  if (turn === 1) return 'Enemies count what you play. A habit they can use against you is a tell.';
  if (turn === 2 && thisTurn.cards === 0)
    return 'They remember: when a tell fills up, they change tactics. Vary your play.';
  return null;
}
