import { join } from 'node:path';
import type { ComponentType } from 'react';
import type { ParsedKey } from 'ssh2';
import type { AppProps } from '../../components/app-props.ts';
import type { Features } from '../../components/community.ts';
import type { AsyncBot } from '../../components/session.ts';
import type { Content } from '../../engine/index.ts';
import type { ServerCommunity } from '../community/community.ts';
import { namesIn } from '../saves/files.ts';
import type { Limits } from './limits.ts';
import type { Lobby } from './lobby.ts';
import type { Places } from './places.ts';

/** What a server is started with. */
export interface ServerContext {
  readonly App: ComponentType<AppProps>;
  readonly content: Content;
  readonly planner: AsyncBot;
  readonly limits: Limits;
  readonly features: Features;
  readonly hostKey: ParsedKey;
  /** The only identities that may play, if the server is private. */
  readonly authorized?: ReadonlySet<string> | undefined;
  readonly playersDir: string;
  /** The rules of every player's runs, each stored once. */
  readonly rulesDir: string;
  /** Names, boards and shared rivals. */
  readonly communityDir: string;
  readonly log: (line: string) => void;
}

/** What all of a running server's connections share. */
export interface Running extends ServerContext {
  readonly lobby: Lobby;
  readonly places: Places;
  readonly community: ServerCommunity;
}

/** Every folder whose runs need their rules kept. A replay passes from a player to the boards, so the boards come last. */
export async function foldersOfRuns({
  playersDir,
  communityDir,
}: Pick<ServerContext, 'playersDir' | 'communityDir'>): Promise<string[]> {
  return [...(await namesIn(playersDir)).map((name) => join(playersDir, name)), communityDir];
}
