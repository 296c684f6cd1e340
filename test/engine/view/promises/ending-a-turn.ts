import {
  consequenceText,
  isShowing,
  legalActions,
  PLAYER,
  reduce,
  responsesOf,
  tellsIn,
  tunedTo,
  viewOf,
} from '../../../../engine/index.ts';
import { shipped } from '../../../support/game.ts';
import { ofType } from '../../kit.ts';
import {
  allows,
  among,
  battleIn,
  boardOf,
  equal,
  hasDied,
  hasWon,
  isWrongFooted,
  markOf,
  total,
  within,
  woundsOf,
} from './common.ts';
import { changeBattle, changePlayer } from './wander.ts';

const enemyIn = (battle, uid) => battle?.enemies.find((enemy) => enemy.uid === uid);
const goesOn = ({ after }) => after.encounter?.kind === 'battle';
const reactionsIn = ({ events }) => ofType(events, 'tellNoticed');

/** That is after the enemies have chosen, which is the moment that a meter speaks of. */
const isWipedAsTurnStarts = ({ events }) =>
  events.findLastIndex(({ to }) => to === 'empty') > events.findLastIndex(({ type }) => type === 'turnStarted');

const withBlock = (run, more) => changePlayer(run, ({ block }) => ({ block: block + more }));
const withProgress = (run, uid, more) =>
  changeBattle(run, ({ enemies }) => ({
    enemies: enemies.map((it) =>
      it.uid === uid ? { ...it, opening: { ...it.opening, progress: it.opening.progress + more } } : it,
    ),
  }));

function endTurn(before) {
  let { state, events } = reduce(shipped, before, { type: 'endTurn' });
  while (state.encounter?.choice) {
    const answered = reduce(shipped, state, legalActions(shipped, state).at(-1));
    [state, events] = [answered.state, [...events, ...answered.events]];
  }
  return { after: state, events };
}

const responsesIn = ({ before, outlook }, tell) =>
  outlook.warnings.filter((it) => it.tell === tell).flatMap((it) => responsesOf(boardOf(before), it));

const needsOf = ({ battle, outlook }, type) =>
  outlook.openings.filter(({ enemy, needs }) => needs !== null && enemyIn(battle, enemy).intent.opening.type === type);

/** Block and damage come from a card, which is the act that such an opening takes. */
const asIfPlayed = (run, uid) =>
  changeBattle(run, ({ enemies }) => ({
    enemies: enemies.map((it) => (it.uid === uid ? { ...it, opening: { ...it.opening, toPlay: undefined } } : it)),
  }));

/** Really ends the turn, with what is needed and with one less. */
function* isJustEnough({ before, asks }, uid, needs, given) {
  const [enough, short] = [needs, needs - 1].map((more) => endTurn(asIfPlayed(given(more), uid)));
  if (hasDied(enough)) return;
  yield [`${needs} more`, 'too little', isWrongFooted(enough.events, uid) || !enemyIn(battleIn(enough.after), uid)];
  const isSure = !asks && `${short.after.encounter?.stream}` === `${before.encounter.stream}`;
  if (isSure) yield [`${needs} more`, 'less would do', !isWrongFooted(short.events, uid)];
}

function* reactingIn(step) {
  if (!goesOn(step)) return;
  const { enemies } = viewOf(shipped, step.after).battle;
  for (const { enemy, tell } of reactionsIn(step)) {
    const now = enemies.find(({ uid }) => uid === enemy);
    if (now?.intent.reason === tell) yield now;
  }
}

/** Each is given the step, with the `battle` and the `outlook` that were on the screen. */
export const ENDING_A_TURN = {
  *'it is fatal, or not, as forecast'(step) {
    yield allows(step.outlook.forecast.fatal, hasDied(step));
  },
  *'the damage and the HP lost are as forecast'(step) {
    const { incoming, unblockable, hpLost } = step.outlook.forecast;
    const wounds = woundsOf(step.events, PLAYER);
    // Death cuts short a turn that the forecast counts in full.
    const asFar = (span) => (hasDied(step) ? { ...span, min: 0 } : span);
    yield within(asFar(hpLost), total(wounds, 'hpLost'));
    yield within(asFar(incoming), total(ofType(wounds, 'damaged'), 'amount'));
    yield within(asFar(unblockable), total(ofType(wounds, 'hpLost'), 'hpLost'));
  },
  *'it wins, and marks a habit, as forecast'(step) {
    yield allows(step.outlook.forecast.wins, hasWon(step));
    if (hasWon(step)) yield among(step.outlook.forecast.marks, markOf(step));
  },
  *'an attack deals what its intent shows, or else the forecast says why not'(step) {
    if (hasDied(step)) return;
    for (const { uid, name, intent } of step.battle.enemies) {
      if (step.outlook.forecast.reasons.some((reason) => reason.startsWith(name))) continue;
      const blows = ofType(woundsOf(step.events, PLAYER), 'damaged').filter(
        (it) => it.source === uid && it.origin.kind === 'move',
      );
      yield equal(intent.type === 'ATTACK' ? intent.value * intent.hits : 0, total(blows, 'amount'));
    }
  },
  *'an attack deals what the forecast says that it will'(step) {
    if (hasDied(step)) return;
    for (const { enemy, dealt } of step.outlook.forecast.attacks) {
      const blows = ofType(woundsOf(step.events, PLAYER), 'damaged');
      yield within(
        dealt,
        total(
          blows.filter((it) => it.source === enemy && it.origin.kind === 'move'),
          'amount',
        ),
      );
    }
  },
  *'the next intents are the reactions that were foretold, and no others'(step) {
    if (!goesOn(step)) return;
    const came = reactionsIn(step).map(({ enemy, tell }) => `${enemy} ${tell}`);
    const told = step.outlook.reactions.map(({ enemy, tell }) => `${enemy} ${tell}`);
    for (const [place, { reacts }] of step.outlook.reactions.entries())
      yield allows(reacts, came.includes(told[place]));
    for (const reaction of came) yield among(told, reaction);
  },
  *"next turn's blow is the total that was foretold"(step) {
    for (const { uid, intent } of reactingIn(step)) {
      const { blow } = step.outlook.reactions.find(({ enemy, tell }) => enemy === uid && tell === intent.reason);
      if (blow?.usual && intent.multiplier > 1) yield within(blow.total, intent.value * intent.hits);
    }
  },
  *'a tell that loses to another brings no reaction, and the winner may'(step) {
    for (const { tell, losesTo } of step.outlook.warnings.filter((it) => it.losesTo)) {
      yield equal(
        false,
        reactionsIn(step).some((it) => it.tell === tell),
      );
      yield among(['yes', 'maybe'], step.outlook.warnings.find((it) => it.tell === losesTo).willProvoke);
    }
  },
  *'an enemy makes the move that it showed'({ battle, events }) {
    for (const { enemy, name } of ofType(events, 'enemyActed')) yield equal(enemyIn(battle, enemy).intent.name, name);
  },
  *'a tell shows, and is answered, as its warning says'(step) {
    if (!goesOn(step)) return;
    for (const { tell, willShow, willProvoke } of step.outlook.warnings) {
      const reacted = reactionsIn(step).flatMap((it) => (it.tell === tell ? [it.enemy] : []));
      // The next turn's start can bring out a tell that the enemies did not see, so only a yes can be checked here.
      if (willShow === 'yes' && !isWipedAsTurnStarts(step))
        yield equal(true, isShowing(tell, step.after.encounter.memory.snapshot, tellsIn(boardOf(step.after))));
      yield allows(willProvoke, reacted.length > 0);
      if (willShow === 'yes')
        for (const { reacts, enemy } of responsesIn(step, tell)) yield allows(reacts, reacted.includes(enemy));
    }
  },
  *'a meter is grey only if no response to it is a reaction'(step) {
    for (const { tell, couldProvoke } of step.outlook.warnings)
      yield equal(
        couldProvoke,
        responsesIn(step, tell).some(({ reacts }) => reacts !== 'no'),
      );
  },
  *'no enemy reacts without a warning that names it'(step) {
    for (const { tell, enemy } of reactionsIn(step)) {
      yield among(
        responsesIn(step, tell).flatMap((it) => (it.reacts === 'no' ? [] : [it.enemy])),
        enemy,
      );
    }
  },
  *'a reaction hits for what its warning says'(step) {
    for (const { uid, intent } of reactingIn(step)) {
      const { text } = responsesIn(step, intent.reason).find(({ enemy }) => enemy === uid);
      const spans = text.split(', or ').map((way) => way.match(/^hits for (\d+)(?:-(\d+))?/));
      if (spans.includes(null)) continue;
      const hit = intent.value * intent.hits;
      yield [text, hit, spans.some(([, min, max = min]) => min <= hit && hit <= max)];
    }
  },
  *'an opening asks for the damage that Inspect gave'(step) {
    for (const { uid, intent } of reactingIn(step)) {
      const was = enemyIn(step.battle, uid);
      const reason = was?.watching.find(({ tell, note }) => tell === intent.reason && note === intent.note);
      if (!reason) continue;
      const content = tunedTo(shipped, step.before.rules.tuning);
      const scale = { maxHp: was.maxHp, factor: step.battle.openingFactor };
      const said = consequenceText(content, content.enemies.get(was.id), reason.tell, reason.note, scale).match(
        /it takes (\S+) damage first/,
      );
      if (said && intent.opening.type === 'damage') yield equal(said[1], `${intent.opening.value}`);
    }
  },
  *'an opening is met when it is said to be'(step) {
    if (hasDied(step)) return;
    const next = step.events.findIndex(({ type }) => type === 'turnStarted');
    const round = next < 0 ? step.events : step.events.slice(0, next);
    for (const { enemy, willBeMet } of step.outlook.openings) {
      yield allows(willBeMet, enemyIn(step.battle, enemy).intent.opening.isMet || isWrongFooted(round, enemy));
    }
  },
  *'the Block that an opening needs is enough, and where chance has no say, one less is not'(step) {
    for (const { enemy, needs } of needsOf(step, 'block')) {
      yield* isJustEnough(step, enemy, needs, (more) => withBlock(step.before, more));
    }
  },
  *'so is the damage, with what is said to come by itself'(step) {
    for (const { enemy, needs, counted } of needsOf(step, 'damage')) {
      const { value, progress } = enemyIn(step.battle, enemy).intent.opening;
      yield equal(needs + (counted?.damage ?? 0), value - progress);
      if (counted) yield* isJustEnough(step, enemy, needs, (more) => withProgress(step.before, enemy, more));
    }
  },
  *'a sweep wrecks the droids that it is said to'(step) {
    if (!goesOn(step)) return;
    const moves = step.events.slice(step.events.findIndex(({ type }) => type === 'enemyActed'));
    for (const { uid, sweep } of step.battle.droids.filter((droid) => droid.sweep)) {
      const hurts = ofType(moves, 'droidHpChanged').filter(({ droid, amount }) => droid === uid && amount < 0);
      yield within(sweep.hpLost, -total(hurts, 'amount'));
      yield allows(
        sweep.wrecked,
        hurts.some(({ hp }) => hp === 0),
      );
    }
  },
};
