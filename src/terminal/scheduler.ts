type Task = () => void;

/** Animation is left out above this share of the thread's time, so that keys seldom find a queue. */
const BUSY_FROM = 0.5;
/** Idle motion goes sooner. Animation comes back only below this, since it doubles the load that it finds. */
const SPARE_BELOW = 0.25;
const MEASURED_OVER_MS = 500;
/** With this many keys waiting, their frames wait too, so that moves are played and saved on time. */
const BEHIND_FROM = 6;
/** A waiting paint lets this many turns pass for each player whose key is waiting, and no more. */
const TURNS_TO_A_PAINT = 8;

/** Returns the way to ask what share of the last half second or so the event loop has spent working. */
export function measureLoad(): () => number {
  let since = performance.eventLoopUtilization();
  let load = 0;
  return () => {
    const { idle, active, utilization } = performance.eventLoopUtilization(since);
    if (idle + active >= MEASURED_OVER_MS) {
      since = performance.eventLoopUtilization();
      load = utilization;
    }
    return load;
  };
}

/**
 * Shares one thread among all the games of a process. It runs one task in each turn of the event loop, so sockets are
 * read and saves move on between any two. Keys take turns and come before frames. Animation gets only the turns that
 * nothing else wants.
 */
export class Scheduler {
  private readonly cursorKeys: Task[] = [];
  private readonly keys: Task[] = [];
  private readonly paints: Task[] = [];
  private readonly animations: Task[] = [];
  private isRunning = false;
  private wasLastCursorKey = false;
  private turnsSincePaint = 0;
  private games = 0;
  private wasBusy = false;

  constructor(private readonly load: () => number) {}

  /** A game that is alone keeps nobody waiting, however slow its machine. */
  get isBusy(): boolean {
    this.wasBusy = this.load() > (this.wasBusy ? SPARE_BELOW : BUSY_FROM) && this.games > 1;
    return this.wasBusy;
  }

  get hasTimeToSpare(): boolean {
    return this.load() < SPARE_BELOW || this.games <= 1;
  }

  /** Whether a key's frame should join the queue of frames, and not be drawn with the key. */
  get isBehind(): boolean {
    return this.games > 1 && (this.paints.length > 0 || this.keys.length >= BEHIND_FROM);
  }

  /** Counts a game in, and returns the way to count it out. */
  join(): () => void {
    this.games++;
    return () => void this.games--;
  }

  queueKey(task: Task): void {
    this.keys.push(task);
    this.wake();
  }

  /** A cursor key is quickly done, and so need not wait behind the other keys. It gets at most every second turn. */
  queueCursorKey(task: Task): void {
    this.cursorKeys.push(task);
    this.wake();
  }

  /** A paint that has had to wait comes after the keys. */
  queuePaint(task: Task): void {
    this.paints.push(task);
    this.wake();
  }

  /** A frame of animation gets only a turn that nothing else wants. */
  queueAnimation(task: Task): void {
    this.animations.push(task);
    this.wake();
  }

  private takeNext(): Task | undefined {
    const keys = this.cursorKeys.length + this.keys.length;
    if (keys === 0 || (this.paints.length > 0 && ++this.turnsSincePaint >= TURNS_TO_A_PAINT * keys)) {
      this.turnsSincePaint = 0;
      this.wasLastCursorKey = false;
      return this.paints.shift() ?? this.animations.shift();
    }
    this.wasLastCursorKey = this.cursorKeys.length > 0 && (!this.wasLastCursorKey || this.keys.length === 0);
    return this.wasLastCursorKey ? this.cursorKeys.shift() : this.keys.shift();
  }

  private wake(): void {
    if (this.isRunning || this.cursorKeys.length + this.keys.length + this.paints.length + this.animations.length === 0)
      return;
    this.isRunning = true;
    setImmediate(() => {
      const task = this.takeNext();
      this.isRunning = false;
      this.wake();
      task?.();
    });
  }
}

export const processScheduler: Scheduler = new Scheduler(measureLoad());
