import type { Content, Frozen } from '../../engine/index.ts';
import type { CheckedScene } from './schema.ts';

/** A declared moment of the game. Only `screen` is needed. */
export type Scene = Frozen<Omit<CheckedScene, 'file'> & { file?: CheckedScene['file'] | Record<string, number> }>;

export interface SceneOptions {
  /** The window's size, which is 80x24 unless it is given. */
  readonly columns?: number | undefined;
  readonly rows?: number | undefined;
  /** The folders of content packs, to lay over the game in order. */
  readonly packs?: string | readonly string[] | undefined;
  /** In place of `packs`: content that has been loaded already. */
  readonly content?: Content | undefined;
  readonly ascii?: boolean | undefined;
  readonly color?: boolean | undefined;
  /** `text` and `styled` then give what a screen reader is told. */
  readonly screenReader?: boolean | undefined;
}

/** The real game with no terminal. Time stands still in it, so it changes only when a key is pressed. */
export interface OpenScene {
  /** Presses each key in turn: a character, or a name such as "enter" or "down". */
  press(...keys: readonly (string | number)[]): Promise<void>;
  resize(columns: number, rows: number): Promise<void>;
  /** One line for each row. */
  text(): string;
  /** The text, and then its colours by name. */
  styled(): string;
  /** The text with a terminal's colour codes. */
  ansi(): string;
  svg(): string;
  close(): Promise<void>;
}
