type Task = () => void;

/** Animation is left out above this share of the thread's time, so that keys seldom find a queue. */
const BUSY_FROM = 0.5;
const MEASURED_OVER_MS = 500;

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
 * read and saves move on between any two. Keys take turns, and animation gets only the turns that no key wants.
 */
export class Scheduler {
  private readonly light: Task[] = [];
  private readonly urgent: Task[] = [];
  private readonly spare: Task[] = [];
  private isRunning = false;
  private wasLastLight = false;
  private games = 0;

  constructor(private readonly load: () => number) {}

  /** A game that is alone keeps nobody waiting, however slow its machine. */
  get isBusy(): boolean {
    return this.load() > BUSY_FROM && this.games > 1;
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

  whenFree(task: Task): void {
    this.spare.push(task);
    this.wake();
  }

  private takeNext(): Task | undefined {
    this.wasLastLight = this.light.length > 0 && (!this.wasLastLight || this.urgent.length === 0);
    return this.wasLastLight ? this.light.shift() : (this.urgent.shift() ?? this.spare.shift());
  }

  private wake(): void {
    if (this.isRunning || this.light.length + this.urgent.length + this.spare.length === 0) return;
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
