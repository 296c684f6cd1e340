import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from './limits.ts';
import { networkOf } from './network.ts';

const IDENTITY = /^[\da-f]{64}$/;
const MONTH_MS = 30 * 86_400_000;
/** One customer may hold 65,536 IPv6 /64s, so their whole /48 gets only this many addresses' worth. */
const ADDRESSES_PER_SITE = 2;

interface Claim {
  readonly network: string;
  readonly site: string;
  readonly time: number;
}

/** Gives out the folders that keys keep their saves in. It is synchronous, so two keys cannot both take the last. */
export class Places {
  private claims: readonly Claim[] = [];

  constructor(
    private readonly playersDir: string,
    private readonly limits: Limits,
  ) {}

  folderOf(identity: string): string {
    return join(this.playersDir, identity);
  }

  has(identity: string): boolean {
    return existsSync(this.folderOf(identity));
  }

  /** Why a new key from this address can have no place, if it cannot. */
  refusal(address: string): string | null {
    const { maxProfiles, maxNewProfiles } = this.limits;
    this.claims = this.claims.filter(({ time }) => Date.now() - time < MONTH_MS);
    const [network, site] = [networkOf(address), networkOf(address, 48)];
    const fromSite = this.claims.filter((claim) => claim.site === site);
    const fromNetwork = fromSite.filter((claim) => claim.network === network);
    if (fromNetwork.length >= maxNewProfiles || fromSite.length >= maxNewProfiles * ADDRESSES_PER_SITE) {
      return 'too many new players have come from your address';
    }
    return this.countTaken() < maxProfiles ? null : 'this server has no room for more saves';
  }

  /** Takes a place, or says why not. */
  claim(identity: string, address: string): string | null {
    const refusal = this.refusal(address);
    if (refusal) return refusal;
    this.claims = [...this.claims, { network: networkOf(address), site: networkOf(address, 48), time: Date.now() }];
    try {
      mkdirSync(this.folderOf(identity), { recursive: true, mode: 0o700 });
    } catch {
      // The first save meets the same fault, tells the player its cause, and keeps trying.
    }
    return null;
  }

  private countTaken(): number {
    try {
      return readdirSync(this.playersDir).filter((name) => IDENTITY.test(name)).length;
    } catch {
      return 0;
    }
  }
}
