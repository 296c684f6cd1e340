import { createHmac } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { type Log, Records } from '../community/records.ts';
import type { Limits } from './limits.ts';
import { networkOf } from './network.ts';

const IDENTITY = /^[\da-f]{64}$/;
const MONTH_MS = 30 * 86_400_000;
/** One customer may hold 65,536 IPv6 /64s, so their whole /48 gets only this many addresses' worth. */
const ADDRESSES_PER_SITE = 2;

/** Where a new key came from, as hashes, so that no address is stored. */
const claim = z.object({ network: z.string(), site: z.string(), time: z.number() });
type Claim = z.infer<typeof claim>;

export const openClaims = (directory: string, log: Log): Promise<Records<Claim>> =>
  Records.open(join(directory, 'claims'), 'claim', claim, log);

/** Gives out the folders that keys keep their saves in. It is synchronous, so two keys cannot both take the last. */
export class Places {
  constructor(
    private readonly playersDir: string,
    private readonly limits: Limits,
    private readonly claims: Records<Claim>,
    private readonly secret: string,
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
    for (const [identity, { time }] of this.claims.entries())
      if (Date.now() - time >= MONTH_MS) this.claims.delete(identity);
    const { network, site } = this.originOf(address);
    const fromSite = this.claims.entries().filter(([, it]) => it.site === site);
    const fromNetwork = fromSite.filter(([, it]) => it.network === network);
    if (fromNetwork.length >= maxNewProfiles || fromSite.length >= maxNewProfiles * ADDRESSES_PER_SITE) {
      return 'too many new players have come from your address';
    }
    return this.countTaken() < maxProfiles ? null : 'this server has no room for more saves';
  }

  /** Takes a place, or says why not. */
  claim(identity: string, address: string): string | null {
    const refusal = this.refusal(address);
    if (refusal) return refusal;
    this.claims.set(identity, { ...this.originOf(address), time: Date.now() });
    try {
      mkdirSync(this.folderOf(identity), { recursive: true, mode: 0o700 });
    } catch {
      // The first save meets the same fault, tells the player its cause, and keeps trying.
    }
    return null;
  }

  private originOf(address: string): Omit<Claim, 'time'> {
    const hashOf = (text: string): string => createHmac('sha256', this.secret).update(text).digest('base64');
    return { network: hashOf(networkOf(address)), site: hashOf(networkOf(address, 48)) };
  }

  private countTaken(): number {
    try {
      return readdirSync(this.playersDir).filter((name) => IDENTITY.test(name)).length;
    } catch {
      return 0;
    }
  }
}
