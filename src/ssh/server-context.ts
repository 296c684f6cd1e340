import type { ComponentType } from 'react';
import type { ParsedKey } from 'ssh2';
import type { AppProps } from '../../components/app-props.ts';
import type { Features } from '../../components/community.ts';
import type { AsyncBot } from '../../components/session.ts';
import type { Content } from '../../engine/index.ts';
import type { ServerCommunity } from '../community/community.ts';
import type { Hall } from '../matches/hall.ts';
import type { ExportDesk } from './export-desk.ts';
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
  /** Where players are told to connect. By default, an address of this machine. */
  readonly publicAddress?: { readonly host: string; readonly port?: number } | undefined;
  readonly hostKey: ParsedKey;
  /** The only identities that may play, if the server is private. */
  readonly authorized?: ReadonlySet<string> | undefined;
  readonly playersDir: string;
  /** The rules of every player's runs, each stored once. None is deleted, since a player who was moved out may come back. */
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
  readonly hall: Hall;
  readonly exportDesk: ExportDesk;
}
