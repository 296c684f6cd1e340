import { Arena, live } from './cards-arena.ts';
import { stacksOf } from './cards-scenes.ts';

/** A battle under the shipped rules, for following a combination of cards from end to end. */
class Bout extends Arena {
  constructor({ energy = 9, ...options }) {
    super({ ...options, content: live });
    this.board.energy = energy;
    this.startingHp = this.board.player.hp;
  }

  /** Deals each card and plays it. */
  plays(...ids) {
    for (const id of ids) this.playNew(id);
    return this;
  }

  playsHand() {
    for (const card of this.board.hand.filter(({ id }) => id !== 'wait')) this.play(card);
    return this;
  }

  /** The hand without the blanks that the deck is made of. */
  get hand() {
    return this.board.hand.map(({ id }) => id).filter((id) => id !== 'wait');
  }

  get dealt() {
    return this.foe.maxHp - this.foe.hp;
  }

  get lost() {
    return this.startingHp - this.board.player.hp;
  }

  has(status) {
    return stacksOf(this.board.player, status);
  }

  foeHas(status) {
    return stacksOf(this.foe, status);
  }
}

export const bout = (options = {}) => new Bout(options);
