import type { ComponentType } from 'react';
import type { ParsedKey } from 'ssh2';
import type { AppProps } from '../../components/app-props.ts';
import type { AsyncBot } from '../../components/session.ts';
import type { Content } from '../../engine/index.ts';
import type { Limits } from './limits.ts';

/** What all of a server's connections share. */
export interface ServerContext {
  readonly App: ComponentType<AppProps>;
  readonly content: Content;
  readonly planner: AsyncBot;
  readonly limits: Limits;
  readonly hostKey: ParsedKey;
  /** The only identities that may play, if the server is private. */
  readonly authorized?: ReadonlySet<string> | undefined;
  readonly playersDir: string;
  /** The rules of every player's runs, each stored once. */
  readonly rulesDir: string;
  readonly log: (line: string) => void;
}
