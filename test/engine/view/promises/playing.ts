import { briefOutlookOf, liveCardText } from '../../../../engine/index.ts';
import { ofType } from '../../kit.ts';
import {
  allows,
  among,
  battleIn,
  boardOf,
  equal,
  hasWon,
  isWrongFooted,
  markOf,
  total,
  within,
  woundsOf,
} from './common.ts';

const heldIn = ({ battle, action }) => action.type === 'playCard' && battle.hand.find(({ uid }) => uid === action.card);
const covers = (said, then) => [said, then, said.min <= then.min && then.max <= said.max];
const leavesRoomFor = (said, then) => among(said === 'maybe' ? ['no', 'maybe', 'yes'] : [said], then);

/** Each is given the step, with the `battle` that was on the screen and the `outlook` of the card, potion or answer. */
export const PLAYING = {
  *'a card takes the energy that it shows'(step) {
    const [card, [played]] = [heldIn(step), ofType(step.events, 'cardPlayed')];
    if (card) yield equal(card.cost, step.battle.energy - played.energy);
  },
  *'a card hits for a number that is on its face'(step) {
    const { action, before, events } = step;
    const card = heldIn(step);
    const [hit] = ofType(events, 'damaged').filter(
      ({ origin, target }) => origin.kind === 'card' && target === action.target,
    );
    if (!card || !hit) return;
    const face = liveCardText(boardOf(before), card, action.target);
    yield [face, hit.amount, face.match(/\d+/g).includes(`${hit.amount}`)];
  },
  *'everyone is left with the HP that the preview gives'({ before, events, outlook: { preview } }) {
    for (const { uid } of [before.encounter.player, ...before.encounter.enemies]) {
      const blow = preview.blows.find(({ target }) => target === uid);
      const changes = events.filter((event) => event.target === uid && 'hp' in event);
      if (blow) yield within(blow.hpAfter, changes.at(-1)?.hp ?? blow.hpBefore);
      else yield equal(0, total(woundsOf(events, uid), 'hpLost'));
    }
  },
  *'Block and Armour change as the preview says'({ battle, after, outlook: { preview } }) {
    const player = battleIn(after)?.player;
    if (player)
      for (const defence of ['block', 'armour']) yield within(preview[defence], player[defence] - battle[defence]);
  },
  *'it wrong-foots those that the preview names'({ events, outlook: { preview } }) {
    for (const uid of preview.wrongFoots) yield equal(true, isWrongFooted(events, uid));
  },
  *'it wins, and marks a habit, as the preview says'(step) {
    yield allows(step.outlook.preview.wins, hasWon(step));
    if (hasWon(step)) yield among(step.outlook.preview.marks, markOf(step));
  },
  *'no play fills a tell that had no meter'({ before, outlook }) {
    for (const { tell } of briefOutlookOf(boardOf(before)).warnings.filter(({ isInReach }) => !isInReach)) {
      const after = outlook.warnings.find((it) => it.tell === tell);
      if (after) yield equal([tell, 'no'].join(), [tell, after.willShow].join());
    }
  },
  *'what is then forecast is what the preview said would be'({ after, outlook }) {
    if (after.encounter?.kind !== 'battle') return;
    const then = briefOutlookOf(boardOf(after));
    yield covers(outlook.forecast.hpLost, then.forecast.hpLost);
    yield leavesRoomFor(outlook.forecast.fatal, then.forecast.fatal);
    for (const { tell, willProvoke } of then.warnings) {
      yield leavesRoomFor(outlook.warnings.find((it) => it.tell === tell)?.willProvoke ?? 'no', willProvoke);
    }
    for (const { enemy, willBeMet } of outlook.openings) {
      yield leavesRoomFor(willBeMet, then.openings.find((it) => it.enemy === enemy)?.willBeMet ?? willBeMet);
    }
  },
};
