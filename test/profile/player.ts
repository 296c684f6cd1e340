import {
  abandonRun,
  BLANK_PROFILE,
  beginRun,
  legalActions,
  savedProfile,
  takeAction,
  undoPlay,
} from '../../engine/index.ts';
import { encodeSave } from '../../src/saves/encode-save.ts';

const NOW = '2030-01-01T00:00:00.000Z';

/** A free card that is never offered. */
export const freeCard = (id, type, effects, rest = {}) => ({ id, name: id, type, cost: 0, effects, ...rest });

/** Drives the profile reducer for a test. A refused action throws. */
export class Player {
  constructor(content, setup, profile = BLANK_PROFILE) {
    this.content = content;
    this.profile = profile;
    this.unlocks = [];
    this.start(setup);
  }

  get run() {
    return this.profile.run.state;
  }

  get battle() {
    return this.run.encounter;
  }

  get actions() {
    return legalActions(this.content, this.run);
  }

  start(setup) {
    const cleared = abandonRun(this.content, this.profile, NOW);
    this.#take(beginRun(this.content, cleared, { seed: 'test', ...setup }, { id: 'run', rules: 'rules' }, NOW));
  }

  act(action) {
    const result = takeAction(this.content, this.profile, action, NOW);
    if (!result.ok) throw new Error(`${JSON.stringify(action)}: ${result.rejection.message}`);
    return this.#take(result);
  }

  /** Plays a card by id, at the enemy with that id if it takes a target. */
  play(id, enemyId) {
    const card = this.battle.hand.find((held) => held.id === id)?.uid;
    const target = this.battle.enemies.find((enemy) => enemy.id === enemyId)?.uid;
    const action = this.actions.find(
      (it) => it.type === 'playCard' && it.card === card && (it.target === target || !it.target || !enemyId),
    );
    if (!action) throw new Error(`${id} cannot be played`);
    return this.act(action);
  }

  endTurn() {
    return this.act({ type: 'endTurn' });
  }

  undo() {
    this.profile = undoPlay(this.profile);
  }

  reload() {
    this.profile = { ...savedProfile.parse(JSON.parse(encodeSave(this.profile))), beforePlay: null };
  }

  #take({ profile, events }) {
    this.profile = profile;
    this.unlocks.push(...events.filter(({ type }) => type === 'achievementUnlocked').map(({ name }) => name));
    return events;
  }
}
