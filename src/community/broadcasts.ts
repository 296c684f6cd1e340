import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { OpenGame, Sight } from '../../components/community.ts';
import { presentationOf } from '../../components/presentation.ts';
import type { Session } from '../../components/session.ts';
import { type Content, clamp, lookUp, memoizePair, plainText, type RunState, viewOf } from '../../engine/index.ts';
import { isDailySeed } from '../session/seeds.ts';
import type { Log } from './records.ts';
import { Seat, type Showing, type Watcher } from './seat.ts';

/** Animation is most of the cost of drawing, so only the first to come get it. */
export const ANIMATED_SEATS = 4;
/** Between rounds of drawing for the watchers. A round that took long is followed by as long a rest. */
const REST_MS = { least: 100, most: 1000 };

/** A player, as their watchers know them. */
export interface Performer {
  name(): string;
  isWatchingAnother(): boolean;
  onWatchersChanged(): void;
}

/** It lasts while its player is here or anyone waits for them, so that watchers outlast a dropped connection. */
interface Broadcast {
  performer: Performer | null;
  /** As it last was. */
  name: string;
  isOpen: boolean;
  showing: Showing | null;
  readonly seats: Set<Seat>;
}

const summaryOf = memoizePair((content: Content, run: RunState): OpenGame['run'] => {
  const { character, dungeon, floor, player } = viewOf(content, run);
  return {
    character: content.characters.get(character)?.name,
    dungeon: lookUp(content.dungeons, dungeon).name,
    floor,
    hp: player.hp,
    maxHp: player.maxHp,
    isDaily: isDailySeed(run.seed),
  };
});

function statusOf({ performer, showing }: Broadcast): Sight['status'] {
  if (!performer) return 'gone';
  return showing ? 'playing' : 'inMenus';
}

/** Who is showing what to whom, by the player's tag. */
export class Broadcasts {
  readonly #all = new Map<string, Broadcast>();
  readonly #behind = new Map<Seat, Broadcast>();
  #isDrawing = false;

  constructor(private readonly log: Log) {}

  arrive(tag: string, performer: Performer): void {
    const seats = this.#all.get(tag)?.seats ?? new Set();
    this.#all.set(tag, { performer, name: performer.name(), isOpen: false, showing: null, seats });
  }

  leave(tag: string): void {
    this.#change(tag, { performer: null, showing: null });
    this.#dropIfDeserted(tag);
  }

  /** Closing sends the watchers away. Call it too when the player's name has changed. */
  setOpen(tag: string, isOpen: boolean): void {
    this.#change(tag, { isOpen });
    if (!isOpen) this.#all.get(tag)?.seats.clear();
  }

  watchersOf(tag: string): number | null {
    const broadcast = this.#all.get(tag);
    return broadcast?.isOpen ? broadcast.seats.size : null;
  }

  show(tag: string, session: Session): () => void {
    let showing: Showing = { session, seed: session.snapshot().run?.seed ?? '' };
    this.#change(tag, { showing });
    const unsubscribe = session.subscribe((all) => {
      const broadcast = this.#all.get(tag);
      const { run, content, notes } = session.snapshot();
      if (!run || broadcast?.showing !== showing) return;
      if (run.seed !== showing.seed) {
        showing = { session, seed: run.seed };
        this.#change(tag, { showing });
      } else if (broadcast.seats.size > 0) {
        // An achievement is the player's own affair, and would ring the watchers' bells.
        const shared = all.filter(({ type }) => type !== 'achievementUnlocked');
        const step = { run, content, notes, events: shared.length === all.length ? all : shared };
        for (const seat of broadcast.seats) seat.queue(showing, step);
        this.#drawSoon(broadcast);
      }
    });
    const stopFollowing = presentationOf(session).subscribe(() => {
      const broadcast = this.#all.get(tag);
      if (broadcast?.showing === showing) this.#drawSoon(broadcast);
    });
    return () => {
      unsubscribe();
      stopFollowing();
      if (this.#all.get(tag)?.showing === showing) this.#change(tag, { showing: null });
    };
  }

  /** In the order of arrival, so that the list holds still. */
  openGames(): OpenGame[] {
    return [...this.#all].flatMap(([id, { performer, name, isOpen, showing, seats }]) => {
      if (!performer || !isOpen) return [];
      const state = showing?.session.snapshot();
      return [{ id, name, watchers: seats.size, run: state?.run ? summaryOf(state.content, state.run) : null }];
    });
  }

  /** Returns the way to leave. */
  watch(tag: string, watcher: Watcher): () => void {
    const broadcast = this.#all.get(tag);
    const seat = new Seat(watcher);
    if (!broadcast?.isOpen) {
      seat.catchUp(null, { name: broadcast?.name ?? 'That player', status: 'closed', isAnimated: false });
      return () => {};
    }
    broadcast.seats.add(seat);
    this.#draw(seat, broadcast);
    broadcast.performer?.onWatchersChanged();
    return () => {
      this.#behind.delete(seat);
      if (broadcast.seats.delete(seat)) this.#all.get(tag)?.performer?.onWatchersChanged();
      this.#dropIfDeserted(tag);
    };
  }

  /** For when a watcher may see more than they could. */
  redraw(tag: string): void {
    this.#change(tag, {});
  }

  /** Two who only watched each other would never be idle, so a player who is watching keeps nobody awake. */
  keepWatchersAwake(): void {
    for (const { performer, seats } of this.#all.values()) {
      if (performer && !performer.isWatchingAnother()) for (const { watcher } of seats) watcher.stayAwake();
    }
  }

  #dropIfDeserted(tag: string): void {
    const broadcast = this.#all.get(tag);
    if (broadcast?.seats.size === 0 && !broadcast.performer) this.#all.delete(tag);
  }

  #change(tag: string, change: Partial<Broadcast>): void {
    const broadcast = this.#all.get(tag);
    if (!broadcast) return;
    Object.assign(broadcast, { name: broadcast.performer?.name() ?? broadcast.name }, change);
    this.#drawSoon(broadcast);
  }

  #drawSoon(broadcast: Broadcast): void {
    for (const seat of broadcast.seats) this.#behind.set(seat, broadcast);
    if (!this.#isDrawing && this.#behind.size > 0) void this.#drawRounds();
  }

  /** One watcher in each turn of the event loop, so that no player's key waits for a crowd. */
  async #drawRounds(): Promise<void> {
    this.#isDrawing = true;
    while (this.#behind.size > 0) {
      const start = performance.now();
      for (const seat of [...this.#behind.keys()]) {
        await nextTurn();
        const broadcast = this.#behind.get(seat);
        this.#behind.delete(seat);
        if (broadcast) this.#draw(seat, broadcast);
      }
      await sleep(clamp(performance.now() - start, REST_MS.least, REST_MS.most), null, { ref: false });
    }
    this.#isDrawing = false;
  }

  #draw(seat: Seat, broadcast: Broadcast): void {
    const { name, showing, seats } = broadcast;
    const place = [...seats].indexOf(seat);
    try {
      if (place < 0) seat.catchUp(null, { name, status: 'closed', isAnimated: false });
      else seat.catchUp(showing, { name, status: statusOf(broadcast), isAnimated: place < ANIMATED_SEATS });
    } catch (error) {
      this.log(plainText(error instanceof Error ? `${error.stack}` : String(error)));
    }
  }
}
