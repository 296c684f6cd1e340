// The engine's whole public surface. Nothing outside engine/ imports from any other file in it.

export { INTENT_TYPES, type IntentType, type Reason } from './ai/context.ts';
export { everWatchedBy } from './ai/watching.ts';
export type { BattleContext } from './battle/context.ts';
export { needsTarget } from './battle/fighters.ts';
export { PHASES, type Phase } from './battle/phases.ts';
export { type BattleState, type Card, LINE_LIMIT, PHASE_STEPS, type Status } from './battle/state.ts';
export * from './bots/index.ts';
export * from './checks/index.ts';
export { Dice, deriveStream, normaliseSeed } from './common/random.ts';
export { ART_LIMITS } from './content/art-limits.ts';
export { buildContent, type Content, cardDef, entryId, lookUp } from './content/content.ts';
export { CONTENT_SCHEMAS, type ContentEntries, type ContentKind, type Entry } from './content/kinds.ts';
export { ACHIEVEMENT_CATEGORIES } from './content/schemas/achievements.ts';
export type { CardDef } from './content/schemas/cards.ts';
export { CHOICE_VERBS, type Effect, effect as effectSchema } from './content/schemas/effects.ts';
export type { EnemyDef } from './content/schemas/enemies.ts';
export type { EventDef } from './content/schemas/events.ts';
export {
  type CardType,
  type Colour,
  DECK_STYLES,
  type DeckStyle,
  MAX_NUMBER,
  UNPRINTABLE,
} from './content/schemas/primitives.ts';
export type { DungeonDef } from './content/schemas/world.ts';
export { DROID_STATES, type DroidSignal, type DroidState } from './droids/combat-task.ts';
export {
  currentNode,
  type MapGraph,
  type MapNode,
  NODE_STATES,
  nodesAbove,
  ROOM_TYPES,
  type RoomType,
} from './map/graph.ts';
export { LANES } from './map/paths.ts';
export { createSnapshot, type PlayerMemory } from './memory/snapshot.ts';
export { isShowing, TELL_IDS, type TellId, type TellProgress, tellProgress } from './memory/tells.ts';
export * from './profile/index.ts';
export { createRun, DEMO_MODE, PRACTICE_MODE, type RunSetup, STANDARD_MODE } from './reduce/create-run.ts';
export { checkAction, legalActions, type Result, reduce } from './reduce/reduce.ts';
export { canTakeBack } from './reduce/undo.ts';
export type { Reward, RoomState, Treasure } from './rooms/room.ts';
export { isGain } from './run/changes.ts';
export type { RunState } from './run/context.ts';
export { canUpgrade } from './run/deck.ts';
export { type Action, type ActionOf, actionSchema, type Rejection } from './state/actions.ts';
export { type EventOf, type Gain, type GameEvent, type Origin, PLAYER } from './state/events.ts';
export { costText, gainText, oddsText } from './text/changes.ts';
export { choiceText } from './text/effects.ts';
export { consequenceText, patternText } from './text/enemies.ts';
export { cardText, droidText, moveText, potionText, relicText, statusText } from './text/entries.ts';
export { TELL_WORDS, tellRule } from './text/tells.ts';
export { capitalise, clock, plural, sentences, signed } from './text/voice.ts';
export type { BattleView, EnemyView, HandCard, IntentView } from './view/battle-view.ts';
export { damageBreakdown, liveCardText } from './view/breakdown.ts';
export type { DroidView } from './view/droid-view.ts';
export { type Blow, type Forecast, forecastTurn, type Preview, previewPlay } from './view/preview.ts';
export { type ChanceView, type ShopView, type View, viewOf } from './view/view.ts';
