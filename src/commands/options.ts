/** What the command line hands to a command, already parsed and checked. */
export interface ContentOptions {
  readonly content?: string | undefined;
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

export interface RunOptions {
  readonly seed?: string | undefined;
  readonly fight?: readonly string[] | undefined;
  readonly deck?: readonly string[] | undefined;
  readonly hp?: number | undefined;
}
