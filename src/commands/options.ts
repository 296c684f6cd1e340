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
