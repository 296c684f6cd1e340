import type { BotName } from '../../engine/index.ts';

/** What the command line hands to a command, already parsed and checked. */
export interface ContentOptions {
  readonly content?: readonly string[] | undefined;
}

export interface DataOptions {
  readonly dataDir?: string | undefined;
}

export interface DisplayOptions {
  readonly ascii?: boolean | undefined;
  readonly color: boolean;
  readonly animation: boolean;
  readonly screenReader?: boolean | undefined;
}

export const PICTURE_FORMATS = ['text', 'styled', 'ansi', 'svg'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const DEFAULT_BOT_TIMEOUT = 10;

export interface BotOptions {
  readonly bot: BotName;
  /** An outside program, which plays in place of `bot`. */
  readonly botCommand?: string | undefined;
  /** In seconds. */
  readonly botTimeout?: number | undefined;
  readonly lean?: boolean | undefined;
}

export interface RunOptions {
  readonly scene?: string | undefined;
  readonly seed?: string | undefined;
  readonly character?: string | undefined;
  readonly notoriety?: number | undefined;
  readonly via?: readonly string[] | undefined;
  readonly relics?: readonly string[] | undefined;
  readonly fight?: readonly string[] | undefined;
  readonly deck?: readonly string[] | undefined;
  readonly hp?: number | undefined;
}
