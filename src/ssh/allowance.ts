const BURST_SECONDS = 10;

/** A token bucket: so much a second on average, and ten seconds' worth at once. */
export class Allowance {
  private left = Number.POSITIVE_INFINITY;
  private countedAt = performance.now();

  constructor(private readonly perSecond: number) {}

  /** Whether there was that much to spend. */
  spend(amount: number): boolean {
    const now = performance.now();
    const earned = ((now - this.countedAt) / 1000) * this.perSecond;
    this.left = Math.min(this.left + earned, this.perSecond * BURST_SECONDS) - amount;
    this.countedAt = now;
    return this.left >= 0;
  }
}
