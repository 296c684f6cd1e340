import type { Readable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Community } from '../../components/community.ts';
import { type Door, throughDoor } from '../../components/screens/match/doorway.tsx';
import type { Session } from '../../components/session.ts';
import { UserError } from '../system/user-error.ts';
import { detectDisplay } from '../terminal/display.ts';
import { farewell } from '../terminal/farewell.ts';
import { measureGlyphs } from '../terminal/measure-glyphs.ts';
import { type Ending, type Mounted, mount } from '../terminal/mount.tsx';
import type { Size } from '../terminal/size.ts';
import type { RemoteTerminal } from './game-request.ts';
import { fingerprintOf } from './keys.ts';
import type { Link } from './link.ts';
import type { Player } from './lobby.ts';
import { networkOf } from './network.ts';
import { type OpenProfile, openGuestProfile, openKeyProfile } from './profiles.ts';
import type { Running } from './server-context.ts';

/** The longest that the keys which have arrived may hold up the end of a visit. */
const CATCH_UP_MS = 8000;
const CATCH_UP_POLL_MS = 10;

/** One player's time in the game, from opening their profile to saving it. */
export class Visit implements Player {
  private mounted: Mounted | undefined;

  constructor(
    private readonly context: Running,
    private readonly link: Link,
    private readonly terminal: RemoteTerminal,
    readonly identity: string | null,
    private readonly door: Door | null,
  ) {}

  get address(): string {
    return this.link.address;
  }

  dismiss(reason: string): void {
    this.link.dismiss(reason);
  }

  resize(size: Size): void {
    this.mounted?.resize(size);
  }

  /** Whatever goes wrong ends this visit and no other. */
  async play(): Promise<void> {
    const { link, identity } = this;
    if (link.signal.aborted) return;
    link.log(`${identity ? fingerprintOf(identity) : 'A guest'} joined.`);
    try {
      const profile = await this.openProfile();
      const ending = await this.join(profile).finally(profile.close);
      if (ending.kind === 'crash') throw ending.error;
      link.end(identity ? farewell(profile.session.snapshot()) : null, 0);
    } catch (error) {
      if (!(error instanceof UserError)) link.log(error instanceof Error ? `${error.stack}` : String(error));
      link.dismiss(error instanceof UserError ? error.message : 'The game stopped on an error. Please connect again.');
    }
    link.log('Left.');
  }

  private async openProfile(): Promise<OpenProfile> {
    const { context, identity, link } = this;
    return identity ? openKeyProfile(context, identity, link) : openGuestProfile(context.content, this.door !== null);
  }

  private async join({ session, identity }: OpenProfile): Promise<Ending> {
    const { context, link } = this;
    const stayAwake = (): void => link.hear(0);
    const membership = context.community.join({ identity, session, log: link.log, stayAwake });
    const desk = context.hall.deskFor({
      tag: membership.tag,
      hasKey: this.identity !== null,
      network: networkOf(link.address),
      name: () => membership.snapshot().name,
      settings: () => session.snapshot().settings,
      keepRun: (past, rules) => session.adopt(past, rules),
      stayAwake,
    });
    if (context.features.matches) membership.matches = desk;
    link.alsoEnding = () => (desk.code() ? ` Match ${desk.code()} has ended.` : '');
    return this.show(session, membership).finally(() => {
      desk.drop();
      return membership.leave();
    });
  }

  private async show(session: Session, community: Community): Promise<Ending> {
    const { link, terminal } = this;
    const { App, planner, limits } = this.context;
    const guessed = detectDisplay(terminal.environment, { color: true, animation: true });
    const display = await measureGlyphs(guessed, terminal.environment, { input: terminal.channel, output: link });
    if (link.signal.aborted) return { kind: 'quit' };

    const mounted = mount(
      App,
      { session, start: { screen: 'title', over: throughDoor(this.door, community) }, display, planner, community },
      {
        input: terminal.channel,
        output: link,
        size: terminal.size(),
        largestSize: { columns: limits.maxColumns, rows: limits.maxRows },
        signal: link.signal,
        onInput: (count) => link.hear(count),
        mayScroll: () => link.mayScroll(),
      },
    );
    link.hear(0);
    this.mounted = mounted;
    link.catchUp = () => catchUp(mounted, terminal.channel);
    const ending = await mounted.ended;
    link.catchUp = undefined;
    return ending;
  }
}

/** Takes no more keys than have arrived, and resolves once the game has acted on those. */
async function catchUp(game: Mounted, keys: Readable): Promise<void> {
  // A busy server has yet to read some of them. Sockets are read between one turn of the event loop and the next.
  await nextTurn();
  await nextTurn();
  keys.pause();
  const deadline = performance.now() + CATCH_UP_MS;
  while (!game.isIdle() && performance.now() < deadline) await sleep(CATCH_UP_POLL_MS);
  game.end();
  // A channel closes only once it has been read to its end.
  keys.resume();
}
