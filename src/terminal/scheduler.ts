type Task = () => void;

/** Animation is left out above this share of the thread's time, so that keys seldom find a queue. */
const BUSY_FROM = 0.5;
const MEASURED_OVER_MS = 500;
/** With this many keys waiting, their frames wait too, so that moves are played and saved on time. */
const BEHIND_FROM = 6;
/** However many keys come, a waiting frame gets one turn in this many. */
const TURNS_TO_A_FRAME = 8;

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
  private readonly light: Task[] = [];
  private readonly urgent: Task[] = [];
  private readonly frames: Task[] = [];
  private readonly spare: Task[] = [];
  private isRunning = false;
  private wasLastLight = false;
  private turnsSinceFrame = 0;
  private games = 0;

  constructor(private readonly load: () => number) {}

  /** A game that is alone keeps nobody waiting, however slow its machine. */
  get isBusy(): boolean {
    return this.load() > BUSY_FROM && this.games > 1;
  }

  /** Whether a key's frame should join the queue of frames, and not be drawn with the key. */
  get isBehind(): boolean {
    return this.games > 1 && (this.frames.length > 0 || this.urgent.length >= BEHIND_FROM);
  }

  /** Counts a game in, and returns the way to count it out. */
  join(): () => void {
    this.games++;
    return () => void this.games--;
  }

  soon(task: Task): void {
    this.urgent.push(task);
    this.wake();
  }

  /** For work that is quickly done, and so need not wait behind the whole queue. It gets at most every second turn. */
  sooner(task: Task): void {
    this.light.push(task);
    this.wake();
  }

  afterKeys(task: Task): void {
    this.frames.push(task);
    this.wake();
  }

  whenFree(task: Task): void {
    this.spare.push(task);
    this.wake();
  }

  private takeNext(): Task | undefined {
    const hasKeys = this.light.length + this.urgent.length > 0;
    if (!hasKeys || (this.frames.length > 0 && ++this.turnsSinceFrame >= TURNS_TO_A_FRAME)) {
      this.turnsSinceFrame = 0;
      this.wasLastLight = false;
      return this.frames.shift() ?? this.spare.shift();
    }
    this.wasLastLight = this.light.length > 0 && (!this.wasLastLight || this.urgent.length === 0);
    return this.wasLastLight ? this.light.shift() : this.urgent.shift();
  }

  private wake(): void {
    if (this.isRunning || this.light.length + this.urgent.length + this.frames.length + this.spare.length === 0) return;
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
