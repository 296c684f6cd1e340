// Every line is worked out from the battle as it stands, so none is false of a player who has strayed.
import { type EnemyView, memoize, spanText, uncapitalise } from '../../../engine/index.ts';
import { isAlarming, liveTells, warningAfter } from '../../details/outlook-words.ts';
import type { HeldCard, Situation } from '../../details/situation.ts';
import { extraDamageWords } from '../../details/words.ts';
import { DIGITS } from '../../hooks/use-keys.ts';
import type { PartName } from '../parts.ts';
import {
  cardThat,
  cardThatBlocks,
  cardThatHurts,
  cardThatLeadsToWin,
  cardThatWins,
  cardThatWrongFoots,
  isWrongFooted,
  unblockedIn,
} from './plays.ts';

export interface Advice {
  readonly line: string;
  /** The place in the hand of a card that the line asks for by its key. */
  readonly place?: number | undefined;
  readonly pointsAt?: PartName | undefined;
}

/** Ends a remark with what to do. */
function advise({ hand }: Situation, remark: string, card: HeldCard | undefined, pointsAt?: PartName): Advice {
  if (!card) return { line: `${remark} Press E to end your turn.`, pointsAt };
  const place = hand.indexOf(card);
  return { line: `${remark} Play ${card.def.name} (${DIGITS[place]}).`, place, pointsAt };
}

const CAN_WIN = 'You can win this turn, before it attacks.';

const nothingLeft = ({ battle }: Situation): string =>
  battle.energy === 0 ? 'Your energy is spent.' : 'No card would help.';

function aboutCards(situation: Situation): Advice {
  const { turn, thisTurn, energy } = situation.battle;
  const [hit, block] = [cardThatHurts(situation), cardThatBlocks(situation)];
  if (turn === 1 && thisTurn.cards === 0 && hit) {
    const place = situation.hand.indexOf(hit);
    const line = `Take all its HP to win. Press ${DIGITS[place]} or Enter to play the card ${hit.def.name}.`;
    return { line, place, pointsAt: 'health' };
  }
  if (turn === 1 && thisTurn.cards === 1 && block)
    return advise(situation, 'It attacks when your turn ends. Block soaks that up.', block, 'intent');
  if (turn === 1 && thisTurn.cards === 1)
    return advise(situation, 'Your Block will soak up its attack.', hit, 'intent');
  const card = hit ?? block;
  if (!card) return advise(situation, nothingLeft(situation), card, turn === 1 ? 'energy' : undefined);
  if (turn === 1) return advise(situation, `Each card costs energy, and you have ${energy} left.`, card, 'energy');
  const isNewTurn = thisTurn.cards === 0;
  return advise(situation, isNewTurn ? 'A new turn: cards and energy return, and Block is gone.' : 'Keep going.', card);
}

function aboutMetOpening(situation: Situation): Advice {
  const hit = cardThatHurts(situation);
  const isResting = liveTells(situation.outlook).some(({ couldProvoke }) => !couldProvoke);
  return !hit && isResting && situation.view.lesson === 'tells'
    ? advise(situation, 'The meter is grey: it cannot notice twice running.', hit, 'tells')
    : advise(situation, 'That did it: it will be wrong-footed.', hit);
}

function aboutOpening(situation: Situation, enemy: EnemyView): Advice {
  const { view, battle, outlook } = situation;
  if (outlook.openings.some((it) => it.enemy === enemy.uid && it.willBeMet === 'yes'))
    return aboutMetOpening(situation);
  const card = cardThatWrongFoots(situation, enemy);
  if (!card) {
    const guard = cardThatBlocks(situation);
    const remark = guard ? 'Too little energy is left to Block it all. Block some.' : nothingLeft(situation);
    return advise(situation, remark, guard);
  }
  if (enemy.intent.opening?.type !== 'block') return advise(situation, 'Go for its opening.', card, 'opening');
  const needed = unblockedIn(situation);
  const block = battle.block > 0 ? `Block ${needed} more` : `Block ${needed}`;
  if (battle.block > 0 && view.lesson === 'tells')
    return advise(situation, `${block}. Guards also make the meter slower to fill.`, card);
  const isForewarned = battle.turn === 1 && enemy.prepared.length > 0;
  const [first, later] = isForewarned
    ? [
        'It read your File and came prepared: it hits double at once!',
        `Prepared, it did not wait for the meter. ${block}.`,
      ]
    : [`It noticed, and hits harder. Your opening: Block all ${needed}.`, `${block} to wrong-foot it.`];
  return advise(situation, battle.thisTurn.cards ? later : first, card, 'opening');
}

function aboutWrongFooting(situation: Situation, card: HeldCard): Advice {
  const { content, battle } = situation;
  if (battle.thisTurn.cards) return advise(situation, 'It is wrong-footed for 1 turn, this one, so hit hard.', card);
  const gains = `${extraDamageWords(content)} You get +${content.tuning.openings?.energy} energy.`;
  return advise(situation, `Wrong-footed! ${gains}`, card);
}

function aboutFullMeter(situation: Situation): Advice {
  const blow = situation.outlook.reactions[0]?.blow;
  const change = blow?.usual ? `: next turn it hits ${spanText(blow.total)}, not ${spanText(blow.usual)}` : '';
  return advise(situation, `Full! It will notice${change}.`, cardThatHurts(situation), 'tells');
}

function aboutFilling(situation: Situation): Advice {
  const { battle, outlook } = situation;
  const bait = liveTells(outlook).find((it) => situation.responsesTo(it).some(({ reacts }) => reacts === 'yes'));
  const filler =
    bait && cardThat(situation, (it) => (warningAfter(it, bait)?.progress.value ?? 0) > bait.progress.value);
  if (!bait || !filler) {
    const card = cardThatHurts(situation) ?? cardThatBlocks(situation);
    return advise(situation, card ? 'Keep going.' : nothingLeft(situation), card);
  }
  if (battle.turn === 1 && !battle.thisTurn.cards)
    return advise(situation, 'This meter counts a tell. Fill it to set your trap.', filler, 'tells');
  const remark =
    bait.progress.needed - bait.progress.value === 1
      ? 'The ! warns that this card fills the meter. Good!'
      : `The + is what this card adds. To fill it: ${uncapitalise(bait.distance)}.`;
  return advise(situation, remark, filler, 'tells');
}

function aboutTells(situation: Situation): Advice {
  const { battle, outlook } = situation;
  const hit = cardThatHurts(situation);
  if (hit && battle.enemies.some((it) => isWrongFooted(situation, it))) return aboutWrongFooting(situation, hit);
  const finisher = cardThatLeadsToWin(situation);
  if (finisher) return advise(situation, CAN_WIN, finisher);
  const opened = battle.enemies.find(({ intent }) => intent.reason && intent.opening && !intent.opening.isMet);
  if (opened) return aboutOpening(situation, opened);
  const isFull = outlook.warnings.some((it) => isAlarming(it) && it.willProvoke === 'yes');
  return isFull ? aboutFullMeter(situation) : aboutFilling(situation);
}

/** The demo spares a player, but a run will not, so no lesson comes before a blow that would kill. */
function aboutDanger(situation: Situation, lesson: Advice): Advice | undefined {
  if (unblockedIn(situation) < situation.view.player.hp) return undefined;
  const finisher = cardThatLeadsToWin(situation);
  if (finisher) return advise(situation, CAN_WIN, finisher);
  const block = cardThatBlocks(situation);
  if (!block) return advise(situation, 'That blow would end a real run, but not the demo.', cardThatHurts(situation));
  const isHeeded = lesson.place === situation.hand.indexOf(block);
  return isHeeded
    ? undefined
    : advise(situation, 'Its attack would take all your HP, so Block first.', block, 'intent');
}

/** What a newcomer most needs to know just now, all through a fight that has a lesson. */
export const adviceFor = memoize((situation: Situation): Advice | null => {
  const { view, battle } = situation;
  if (!view.lesson || battle.choice) return null;
  const winner = cardThatWins(situation);
  const isNews = battle.thisTurn.cards === 0 && battle.enemies.some((it) => isWrongFooted(situation, it));
  if (winner && !isNews) return advise(situation, 'One more will finish it.', winner);
  const lesson = view.lesson === 'cards' ? aboutCards(situation) : aboutTells(situation);
  return (winner ? undefined : aboutDanger(situation, lesson)) ?? lesson;
});
