// Every line is worked out from the battle as it stands, so none is false of a player who has strayed.
import { type EnemyView, lookUp, memoize, uncapitalise } from '../../../engine/index.ts';
import { isAlarming, liveTells, warningAfter } from '../../details/outlook-words.ts';
import type { HeldCard, Situation } from '../../details/situation.ts';
import { extraDamageWords } from '../../details/words.ts';
import { DIGITS } from '../../hooks/use-keys.ts';
import type { PartName } from '../parts.ts';
import { cardThat, cardThatBlocks, cardThatHurts, cardThatWins, cardThatWrongFoots, isWrongFooted } from './plays.ts';

export interface Advice {
  readonly line: string;
  /** The place in the hand of a card that the line asks for by its key. */
  readonly place?: number | undefined;
  readonly pointsAt?: PartName | undefined;
}

/** Ends a remark with what to do. The last lesson is an exam, in which the player finds the card. */
function advise({ hand, view }: Situation, remark: string, card: HeldCard | undefined, pointsAt?: PartName): Advice {
  if (!card) return { line: `${remark} Press E to end your turn.`, pointsAt };
  if (view.lesson === 'file') return { line: `${remark} Play ${card.def.name}.`, pointsAt };
  const place = hand.indexOf(card);
  return { line: `${remark} Play ${card.def.name} (${DIGITS[place]}).`, place, pointsAt };
}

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

function aboutOpening(situation: Situation, enemy: EnemyView): Advice {
  const { battle, outlook } = situation;
  if (outlook.openings.some((it) => it.enemy === enemy.uid && it.willBeMet === 'yes'))
    return advise(situation, 'The opening is met: it will be wrong-footed.', cardThatHurts(situation));
  const card = cardThatWrongFoots(situation, enemy);
  if (!card) return advise(situation, 'Its opening is out of reach this turn.', cardThatHurts(situation));
  if (enemy.intent.opening?.type !== 'block') return advise(situation, 'Go for its opening.', card, 'opening');
  return battle.thisTurn.cards === 0
    ? advise(situation, 'It noticed and hits harder, but leaves an opening: Block it.', card, 'opening')
    : advise(situation, 'Block all of its attack to wrong-foot it.', card, 'opening');
}

function aboutWrongFooting(situation: Situation, card: HeldCard): Advice {
  const { content, battle } = situation;
  if (battle.thisTurn.cards) return advise(situation, 'It is wrong-footed for this turn only, so hit hard.', card);
  const gains = `${extraDamageWords(content)} You get +${content.tuning.openings?.energy} energy.`;
  return advise(situation, `Wrong-footed! ${gains}`, card);
}

function aboutTells(situation: Situation): Advice {
  const { content, battle, outlook } = situation;
  const [hit, block] = [cardThatHurts(situation), cardThatBlocks(situation)];
  const opened = battle.enemies.find(({ intent }) => intent.reason && intent.opening && !intent.opening.isMet);
  if (hit && battle.enemies.some((it) => isWrongFooted(situation, it))) return aboutWrongFooting(situation, hit);
  if (opened) return aboutOpening(situation, opened);

  const full = outlook.warnings.find((it) => isAlarming(it) && it.willProvoke === 'yes');
  if (full) return advise(situation, `${full.name} is full, so it will notice. Let it!`, hit, 'tells');
  const bait = liveTells(outlook).find(({ responses }) => responses.some(({ reacts }) => reacts === 'yes'));
  const filler =
    bait && cardThat(situation, (it) => (warningAfter(it, bait)?.progress.value ?? 0) > bait.progress.value);
  if (!bait || !filler) return advise(situation, (hit ?? block) ? 'Keep going.' : nothingLeft(situation), hit ?? block);
  if (battle.turn > 1 || battle.thisTurn.cards)
    return advise(situation, `To fill ${bait.name}: ${uncapitalise(bait.distance)}.`, filler, 'tells');
  const [known] = battle.enemies.flatMap(({ prepared }) => prepared);
  const remark = known
    ? `It read your File, so it came prepared for ${lookUp(content.tells, known).name}. Bait it!`
    : `This meter counts a tell: ${bait.name}. Fill it on purpose.`;
  return advise(situation, remark, filler, 'tells');
}

/** What a newcomer most needs to know just now, all through a fight that has a lesson. */
export const adviceFor = memoize((situation: Situation): Advice | null => {
  const { view, battle } = situation;
  if (!view.lesson || battle.choice) return null;
  const winner = cardThatWins(situation);
  const isNews = battle.thisTurn.cards === 0 && battle.enemies.some((it) => isWrongFooted(situation, it));
  if (winner && !isNews) return advise(situation, 'One more will finish it.', winner);
  return view.lesson === 'cards' ? aboutCards(situation) : aboutTells(situation);
});
