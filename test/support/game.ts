import {
  buildContent,
  CONTENT_SCHEMAS,
  createRun,
  entriesOf,
  reduce,
  runSetup,
  tellsOf,
  viewOf,
} from '../../engine/index.ts';
import { loadContent } from '../../src/content/load.ts';

/** The engine passes over a field that it does not know, and a test would then not test what it says. */
export function checkSetup(setup = {}) {
  const unknown = Object.keys(setup).find((field) => !(field in runSetup.shape));
  if (unknown) throw new Error(`A run's setup has no field "${unknown}". For a given moment, use a scene.`);
  return setup;
}

export const shipped = loadContent();
export const TELLS = tellsOf(shipped);

/** The shipped content plus entries written as they would be in a pack. Its runs begin at the map, with no bargain. */
export function contentWith(extra) {
  const modes = [...shipped.modes.values()].map(({ bargain, ...mode }) => mode);
  const below = { ...entriesOf(shipped), modes };
  const entries = Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [
    kind,
    [...below[kind], ...schema.array().parse(extra[kind] ?? [])],
  ]);
  return buildContent(Object.fromEntries(entries));
}

/** Drives the reducer for a test, and keeps every event. A refused action throws. */
export class Game {
  constructor(setup = {}, content = shipped) {
    const { state, events } = createRun(content, { seed: 'test', ...checkSetup(setup) });
    this.content = content;
    this.state = state;
    this.events = [...events];
  }

  get view() {
    return viewOf(this.content, this.state);
  }

  get battle() {
    return this.view.battle;
  }

  /** Returns the events of this action alone. */
  act(action) {
    const result = reduce(this.content, this.state, action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)}: ${result.rejection.message}`);
    this.state = result.state;
    this.events.push(...result.events);
    return result.events;
  }

  /** Plays a card by id, at the enemy in that place of the line if it takes a target. */
  play(id, place = 0) {
    const card = this.battle.hand.find((held) => held.id === id);
    if (!card) throw new Error(`${id} is not in the hand`);
    const aimed = { type: 'playCard', card: card.uid, target: this.battle.enemies[place].uid };
    return this.act(reduce(this.content, this.state, aimed).ok ? aimed : { type: 'playCard', card: card.uid });
  }

  endTurn() {
    return this.act({ type: 'endTurn' });
  }
}

/** For a test that is not about the story, and so should not have to wait for its pages. */
export function withoutStory(session) {
  session.changeSettings({ story: false });
  return session;
}
