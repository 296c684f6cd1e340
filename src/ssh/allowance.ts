/** A token bucket: so much a second on average, and some seconds' worth at once. */
export class Allowance {
  private left = Number.POSITIVE_INFINITY;
  private countedAt = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burstSeconds: number = 10,
  ) {}

  /** Spends nothing, and says so, unless there is that much. */
  spend(amount: number): boolean {
    const now = performance.now();
    const earned = ((now - this.countedAt) / 1000) * this.perSecond;
    this.left = Math.min(this.left + earned, this.perSecond * this.burstSeconds);
    this.countedAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}
