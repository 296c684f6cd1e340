// The engine's whole public surface. Nothing outside engine/ imports from any other file in it.

export { type Action, type ActionOf, actionSchema, type Rejection } from './actions.ts';
export { INTENT_TYPES, type IntentType, type Reason } from './ai/context.ts';
export { everWatchedBy } from './ai/watching.ts';
export type { Board } from './battle/fight.ts';
export { needsTarget } from './battle/fighters.ts';
export { PHASES, type Phase } from './battle/phases.ts';
export { type BattleState, type Card, LINE_LIMIT, STEPS, type Status } from './battle/state.ts';
export * from './bots/index.ts';
export { ART_LIMITS } from './content/art-limits.ts';
export * from './content/checks/index.ts';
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
export { costText, gainText, oddsText } from './content/text/changes.ts';
export { choiceText } from './content/text/effects.ts';
export { consequenceText, patternText } from './content/text/enemies.ts';
export { cardText, droidText, moveText, potionText, relicText, statusText } from './content/text/entries.ts';
export { TELL_WORDS, tellRule } from './content/text/tells.ts';
export { capitalise, clock, plural, sentences, signed } from './content/text/voice.ts';
export { DROID_STATES, type DroidSignal, type DroidState } from './droids/combat-task.ts';
export type { Encounter, Reward, Treasure } from './encounters/room.ts';
export { type EventOf, type Gain, type GameEvent, type Origin, PLAYER } from './events.ts';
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
export { Dice, deriveStream, normaliseSeed } from './random.ts';
export { checkAction, legalActions, type Result, reduce } from './reduce.ts';
export { isGain } from './run/changes.ts';
export { createRun, DEMO_MODE, PRACTICE_MODE, type RunSetup, STANDARD_MODE } from './run/create.ts';
export { canUpgrade } from './run/deck.ts';
export type { RunState } from './run/state.ts';
export { canTakeBack } from './undo.ts';
export type { BattleView, EnemyView, HandCard, IntentView } from './view/battle-view.ts';
export type { DroidView } from './view/droid-view.ts';
export { type Blow, type Forecast, forecastTurn, type Preview, previewPlay } from './view/preview.ts';
export { type ChanceView, type ShopView, type View, viewOf } from './view/view.ts';
export { damageWorkings, liveCardText } from './view/workings.ts';
