import {
  type Action,
  type BattleContext,
  briefOutlookOf,
  canTakeBack,
  type EnemyView,
  legalActions,
  lookUp,
  memoize,
  reduce,
} from '../../engine/index.ts';
import { isAlarming } from '../details/outlook-words.ts';
import type { Situation } from '../details/situation.ts';
import { extraDamageWords } from '../details/words.ts';
import { useLesson } from '../game/use-lesson.ts';
import { DIGITS } from '../hooks/use-keys.ts';

// Every line is worked out from the battle as it stands, so none is false of a player who has strayed.

const isWrongFooted = ({ content }: Situation, { statuses }: EnemyView): boolean =>
  statuses.some(({ id }) => id === content.tuning.openings?.status);

const DROID_LESSON = 'A droid takes one step after each card you play, and shoots within its range.';
const hasNewDroid = ({ battle }: Situation): boolean => battle.droids.some(({ state }) => state === 'WALK');

/** The one line that a profile has yet to be taught, at the moment when it matters. */
export function useBattleLesson(situation: Situation): string | null {
  const { content, view, battle } = situation;
  const reason = battle.enemies.find(({ intent }) => intent.reason && intent.opening)?.intent.reason;
  let line: string | null = null;
  // A lesson waits while another shows, since showing it is what uses it up.
  const isFree = (): boolean => !view.hint && !battle.choice && line === null;
  if (useLesson('wrong-footing', isFree() && battle.enemies.some((enemy) => isWrongFooted(situation, enemy))))
    line = 'That is a bluff won: fill a tell on purpose when you can meet its opening.';
  if (useLesson('tells', isFree() && reason !== undefined) && reason)
    line = `${lookUp(content.tells, reason).name} was noticed. Meet the opening under the "!" to wrong-foot it.`;
  if (useLesson('droids', isFree() && hasNewDroid(situation))) line = DROID_LESSON;
  if (useLesson('playing', isFree() && battle.turn === 1 && view.floor <= 1))
    line = "Press a card's number to play it, and E to end the turn. ↑ looks at an enemy.";
  return line;
}

const MOST_TRIES = 120;

/** The first play of a shortest sure way to wrong-foot an enemy. Plays that draw or roll would give secrets away. */
function wayToWrongFoot(start: BattleContext, uid: number): Action | undefined {
  const { content } = start;
  const ways: { board: BattleContext; first?: Action }[] = [{ board: start }];
  const tried = new Set<string>();
  for (const { board, first } of ways) {
    for (const play of legalActions(content, board.run)) {
      if (play.type !== 'playCard' || tried.size >= MOST_TRIES) continue;
      const result = reduce(content, board.run, play);
      if (!('state' in result) || !canTakeBack(board.run, play, result)) continue;
      const { state: run } = result;
      if (run.encounter?.kind !== 'battle' || run.encounter.choice) continue;
      const key = JSON.stringify([run.encounter.played?.map(({ id, upgraded }) => [id, upgraded]), play.target]);
      if (tried.has(key)) continue;
      tried.add(key);
      const next = { content, run, battle: run.encounter };
      if (briefOutlookOf(next).openings.some(({ enemy, willBeMet }) => enemy === uid && willBeMet === 'yes'))
        return first ?? play;
      ways.push({ board: next, first: first ?? play });
    }
  }
  return undefined;
}

function openingAdvice({ content, board, battle, outlook, hand }: Situation): string | undefined {
  const enemy = battle.enemies.find(({ intent }) => intent.reason && intent.opening && !intent.opening.isMet);
  if (!enemy?.intent.reason) return undefined;
  if (outlook.openings.some((it) => it.enemy === enemy.uid && it.willBeMet === 'yes'))
    return `As things stand, ${enemy.name} will be wrong-footed. ${hand.some(({ isPlayable }) => isPlayable) ? 'Play on, or press' : 'Press'} E.`;
  const play = wayToWrongFoot(board, enemy.uid);
  const place = hand.findIndex(({ uid }) => play?.type === 'playCard' && play.card === uid);
  const { name } = lookUp(content.tells, enemy.intent.reason);
  return hand[place]
    ? `It noticed ${name}, which left an opening. Play ${hand[place].def.name} (${DIGITS[place]}) to go for it.`
    : `It noticed ${name}. Its opening may be out of reach, so play your best.`;
}

/** A tell further off than this is not worth chasing. */
const WITHIN_REACH = 3;

function tellAdvice(situation: Situation): string {
  const { content, view, battle, outlook, hand } = situation;
  const canPlay = hand.some(({ isPlayable }) => isPlayable);
  const noticed = outlook.warnings.find((it) => it.willProvoke === 'yes' && isAlarming(it));
  const hasBeenRead = view.floor > 1 || battle.turn > 1;
  if (!canPlay && noticed) return `Press E to end the turn. They will notice ${noticed.name}, and react.`;
  if (!canPlay) return 'You have nothing more to play. Press E to end the turn.';
  if (!hasBeenRead && hasNewDroid(situation)) return DROID_LESSON;
  if (!hasBeenRead) return 'Play on. Each meter below is a tell, and they react to a full one.';
  const prepared = battle.enemies.find((enemy) => enemy.prepared.length > 0);
  if (prepared?.prepared[0] && battle.turn === 1)
    return `You are Known, so it came prepared for ${lookUp(content.tells, prepared.prepared[0]).name}.`;
  if (battle.leadingHabit && battle.tier === 'normal' && battle.thisTurn.cards === 0) {
    const { name } = lookUp(content.tells, battle.leadingHabit);
    return `${name} leads for a mark in your File. ${content.tuning.file?.knownAt} marks make a tell Known.`;
  }
  const bait = outlook.warnings.find(
    ({ willShow, isInReach, progress, responses }) =>
      willShow === 'no' &&
      isInReach &&
      progress.needed - progress.value <= WITHIN_REACH &&
      responses.some(({ reacts }) => reacts === 'yes'),
  );
  if (bait && !noticed && battle.tier === 'normal')
    return `To bait it, fill ${bait.name}: ${bait.distance.toLowerCase()}.`;
  return outlook.warnings.some(isAlarming)
    ? 'They will notice the tell marked "!". Avoid it, or be ready for its opening.'
    : 'No tell will be noticed yet. "+" is what the selected card adds to one.';
}

const adviceFor = memoize((situation: Situation): string => {
  const { view, battle, hand } = situation;
  if (view.hint && battle.turn === 1 && battle.thisTurn.cards === 0) return view.hint;
  const { fatal } = situation.outlook.forecast;
  if (fatal !== 'no')
    return `Ending the turn now ${fatal === 'yes' ? 'is' : 'may be'} fatal.${view.player.potions.length > 0 ? ' Press P to look for a potion.' : ''}`;
  const tripped = battle.enemies.find((enemy) => isWrongFooted(situation, enemy));
  if (tripped && battle.thisTurn.cards === 0)
    return `You wrong-footed ${tripped.name}! ${extraDamageWords(situation.content)} Hit it.`;
  const canHit = hand.some(({ def, isPlayable }) => isPlayable && def.type === 'ATTACK');
  return (
    openingAdvice(situation) ??
    (tripped && canHit
      ? `${tripped.name} is wrong-footed, so your attacks hit harder. Hit it now.`
      : tellAdvice(situation))
  );
});

/** What a newcomer most needs to know just now, all through a fight that has a hint, as the demo's do. */
export function coachLine(situation: Situation, isAiming: boolean): string | null {
  if (!situation.view.hint) return null;
  return isAiming ? 'Choose a target: press its number, or use the arrows and Enter.' : adviceFor(situation);
}
