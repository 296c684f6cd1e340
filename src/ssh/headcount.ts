import { networkOf } from './network.ts';

/** Who is here, by address, within a limit in all and a limit for each address. */
export class Headcount<Member> {
  private readonly networks = new Map<Member, string>();

  constructor(
    private readonly mostInAll: number,
    private readonly mostPerAddress: number,
  ) {}

  get members(): readonly Member[] {
    return [...this.networks.keys()];
  }

  /** Why there is no room for one more from this address, if there is none. */
  refusal(address: string): string | null {
    if (this.networks.size >= this.mostInAll) return 'The server is full. Please try again later.';
    const network = networkOf(address);
    const neighbours = [...this.networks.values()].filter((other) => other === network).length;
    return neighbours < this.mostPerAddress ? null : 'Too many players share your address. Please try again later.';
  }

  add(member: Member, address: string): void {
    this.networks.set(member, networkOf(address));
  }

  remove(member: Member): void {
    this.networks.delete(member);
  }
}
