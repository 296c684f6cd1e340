import { createRun, Dice, deriveStream, legalActions, reduce } from '../../../../engine/index.ts';
import { shipped } from '../../../support/game.ts';

const EXTRA_CARDS = 12;
const EXTRA_RELICS = 12;
const LONG_FIGHT = 4;

const suits = (character) => (entry) => (entry.character ?? character) === character;
const ids = (entries) => entries.map(({ id }) => id);
const CURSES = ids([...shipped.cards.values()].filter(({ type }) => type === 'CURSE'));

function equip(character, seed, dice, among) {
  const setup = { seed, character, notoriety: dice.pick([0, 0, 5, 10]) };
  const { state } = createRun(shipped, setup);
  const cards = ids([...shipped.cards.values()].filter((card) => card.rarity).filter(suits(character)));
  const relics = ids([...shipped.relics.values()].filter(suits(character)).filter(among));
  const added = [...dice.shuffle(cards).slice(0, EXTRA_CARDS), dice.pick(CURSES)];
  return {
    ...state,
    deck: [...state.deck, ...added.map((id, place) => ({ uid: state.nextUid + place, id, upgraded: place % 3 === 1 }))],
    nextUid: state.nextUid + added.length,
    relics: [...new Set([...state.relics, ...dice.shuffle(relics).slice(0, EXTRA_RELICS)])],
    gold: 400,
  };
}

export const changeBattle = (run, change) => ({ ...run, encounter: { ...run.encounter, ...change(run.encounter) } });
export const changePlayer = (run, change) =>
  changeBattle(run, ({ player }) => ({ player: { ...player, ...change(player) } }));

/** The turn that killed the player is taken again with HP to spare, and leaves them with any amount. */
function revive({ before, action }, dice) {
  const { state } = reduce(
    shipped,
    before.encounter?.kind === 'battle' ? changePlayer(before, () => ({ hp: 9999 })) : { ...before, hp: 9999 },
    action,
  );
  const hp = dice.between(1, state.maxHp);
  return state.encounter?.kind === 'battle' ? changePlayer(state, () => ({ hp })) : { ...state, hp };
}

const halveEnemies = (run) =>
  changeBattle(run, ({ enemies }) => ({ enemies: enemies.map((it) => ({ ...it, hp: Math.ceil(it.hp / 2) })) }));

/** The kind of action is drawn first, or a rest would nearly always be spent on one of the many upgrades. */
function chooseAction(state, dice) {
  const legal = legalActions(shipped, state);
  const types = [...new Set(legal.map(({ type }) => type))];
  const eager = types.filter((type) => type !== 'endTurn' && type !== 'leave');
  const chosen = dice.pick(eager.length > 0 && dice.fraction() < 0.85 ? eager : types);
  return dice.pick(legal.filter(({ type }) => type === chosen));
}

/**
 * A run of random legal play, with more cards and relics than is usual. So that it sees every dungeon, the player
 * comes back from death, and enemies wither in a long fight. Both happen between steps, so each step is the real game's.
 * `among` narrows the relics.
 */
export function wander(character, seed, among = () => true) {
  const dice = new Dice(deriveStream(seed, 'player'));
  const steps = [];
  for (let state = equip(character, seed, dice, among); !state.ending; ) {
    const action = chooseAction(state, dice);
    const { state: after, events } = reduce(shipped, state, action);
    steps.push({ before: state, action, after, events });
    state = after.ending?.outcome === 'defeat' ? revive(steps.at(-1), dice) : after;
    const { kind, turn, choice } = state.encounter ?? {};
    if (action.type === 'endTurn' && kind === 'battle' && turn > LONG_FIGHT && !choice) state = halveEnemies(state);
  }
  return steps.map((_, place) => withAnswers(steps, place));
}

/** A question pauses a play or the end of a turn, which goes on in the steps that answer it. */
function withAnswers(steps, place) {
  const step = steps[place];
  if (!step.after.encounter?.choice) return step;
  const { events, after } = withAnswers(steps, place + 1);
  return { ...step, events: [...step.events, ...events], after, asks: true };
}
