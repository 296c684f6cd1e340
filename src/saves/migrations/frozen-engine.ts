// Formats 1 and 2 kept only a run's actions, which mean something only to the engine that took them. So that engine is
// kept as one generated file, and loaded when such a save or replay is opened. Later formats need none.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as z from 'zod';
import type { Pack } from '../../content/packs.ts';
import { IS_BUNDLED, PACKAGE_ROOT } from '../../system/installation.ts';
import type { Fields } from './migration.ts';

export const MIGRATIONS_FOLDER = 'src/saves/migrations';

/** The build copies these from that folder to dist/, since no start should pay for loading them. */
export const FROZEN_FILES = ['frozen-engine.cjs', 'format-1-content.json'] as const;

/** Content as that engine indexes it. Today's engine cannot use it. */
export interface FrozenContent extends Fields {
  readonly packs: Fields;
}

export type FrozenEntries = Readonly<Record<string, readonly unknown[]>>;

interface FrozenStep {
  readonly state: Fields;
  readonly events: readonly Fields[];
}

interface FrozenEngine {
  readonly CONTENT_SCHEMAS: Readonly<Record<string, z.ZodType>>;
  buildContent(entries: FrozenEntries, packs?: Fields): FrozenContent;
  entriesOf(content: FrozenContent): FrozenEntries;
  layPacks(content: FrozenContent, packs: readonly Pack[]): FrozenContent;
  createRun(content: FrozenContent, setup: unknown): FrozenStep;
  reduce(content: FrozenContent, state: Fields, action: unknown): ({ ok: true } & FrozenStep) | { ok: false };
  extendTrail(trail: number, events: readonly Fields[]): number;
  hashValue(start: number, value: unknown): number;
  resolveRules(content: FrozenContent, setup: unknown): Fields;
  tellsOf(content: FrozenContent): unknown;
  memoryFrom(tells: unknown, snapshot: Fields, tally: Fields): Fields;
}

const load = <Value>(name: (typeof FROZEN_FILES)[number]): Value =>
  createRequire(import.meta.url)(join(PACKAGE_ROOT, IS_BUNDLED ? 'dist' : MIGRATIONS_FOLDER, name));

export const frozenEngine = (): FrozenEngine => load('frozen-engine.cjs');

export function firstReleaseContent(): FrozenContent {
  const { CONTENT_SCHEMAS, buildContent } = frozenEngine();
  const none = Object.fromEntries(Object.keys(CONTENT_SCHEMAS).map((kind) => [kind, []]));
  return buildContent({ ...none, ...load<FrozenEntries>('format-1-content.json') });
}

/** The content in a format 2 rules file or exported replay, with the old rulings that today's schemas drop. */
export function frozenContentIn(text: string): FrozenContent {
  const { CONTENT_SCHEMAS, buildContent } = frozenEngine();
  const { content } = JSON.parse(text) as { content: FrozenEntries };
  const lists = Object.entries(CONTENT_SCHEMAS).map(([kind, entry]) => [
    kind,
    entry.array().parse(content[kind] ?? []),
  ]);
  return buildContent(Object.fromEntries(lists));
}
