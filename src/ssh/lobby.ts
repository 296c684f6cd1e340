import { Headcount } from './headcount.ts';
import type { Limits } from './limits.ts';

export interface Player {
  /** Null for a guest. */
  readonly identity: string | null;
  readonly address: string;
  dismiss(reason: string): void;
}

interface Seat {
  readonly player: Player;
  /** Resolves when the player's saves are closed. */
  readonly vacated: Promise<void>;
}

/** Gives out the server's places. A key has one at most, which its newest connection takes. */
export class Lobby {
  private readonly playing: Headcount<Player>;
  private readonly seats = new Map<string | Player, Seat>();

  constructor(limits: Limits) {
    this.playing = new Headcount(limits.maxConnections, limits.maxPerAddress);
  }

  /** Runs `play` once the key's last connection has let go of its saves. `play` must not reject. */
  admit(player: Player, play: () => Promise<void>): void {
    const name = player.identity ?? player;
    const previous = this.seats.get(name);
    // A player whose connection dropped is still counted, and must not be kept out by their own ghost.
    const refusal = previous ? null : this.playing.refusal(player.address);
    if (refusal) {
      player.dismiss(refusal);
      return;
    }
    if (previous) {
      this.playing.remove(previous.player);
      previous.player.dismiss('Your key has connected from somewhere else, and the game goes on there.');
    }

    this.playing.add(player, player.address);
    const vacated = (previous?.vacated ?? Promise.resolve()).then(play).finally(() => {
      this.playing.remove(player);
      if (this.seats.get(name)?.player === player) this.seats.delete(name);
    });
    this.seats.set(name, { player, vacated });
  }

  /** Resolves when everyone who is seated now has gone and been saved. */
  async emptied(): Promise<void> {
    await Promise.all([...this.seats.values()].map(({ vacated }) => vacated));
  }
}
