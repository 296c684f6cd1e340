// What `import 'grudgekeep'` gives. docs/library.md promises each name here, so add with care and never rename.
import type { Content } from '../engine/index.ts';
import { loadContent as loadFolders } from './content/load.ts';

export type {
  Action,
  BattleView,
  Bot,
  BotName,
  Card,
  Content,
  GameEvent,
  PlannerOptions,
  Rejection,
  Result,
  RunSetup,
  RunState,
  Transition,
  View,
} from '../engine/index.ts';
export { createBot, createRun, legalActions, reduce, reshuffle, viewOf } from '../engine/index.ts';

/** The game's content, with any packs laid over it in order. Throws an error that lists every problem in them. */
export const loadContent: (packFolders?: string | readonly string[]) => Content = loadFolders;
