// The engine's whole public surface. Nothing outside engine/ imports from any other file in it.

export { achievementsFor } from './achievements/ledger.ts';
export { everWatchedBy } from './ai/watching.ts';
export type { BattleContext } from './battle/context.ts';
export { tellsIn } from './battle/context.ts';
export { playsEvidence } from './battle/evidence.ts';
export { needsTarget } from './battle/fighters.ts';
export { isUnderCover } from './battle/file.ts';
export { easedTellsOn } from './battle/watching.ts';
export { BOT_NAMES, type Bot, type BotName, type PlannerOptions } from './bots/bot.ts';
export { createBot } from './bots/create.ts';
export { flawInCopy } from './checks/copies.ts';
export type { Flaw, Flaws } from './checks/flaw.ts';
export { checkReferences, ENTRY_NOUNS, type KnownIds } from './checks/references.ts';
export { entryCheckFor } from './checks/rules.ts';
export { choicesFor, didYouMean, listChoices, nearest, quote } from './checks/suggest.ts';
export { warningsFor } from './checks/warnings.ts';
export { createCache } from './common/cache.ts';
export { applyDelta } from './common/delta.ts';
export type { Frozen } from './common/frozen.ts';
export { hashValue } from './common/hash.ts';
export { clamp, groupBy, memoize, memoizePair, remembered, sum } from './common/helpers.ts';
export { Dice, deriveStream, MAX_SEED_LENGTH, normaliseSeed } from './common/random.ts';
export { ART_LIMITS } from './content/art-limits.ts';
export {
  buildContent,
  type Content,
  cardDef,
  entriesOf,
  entryId,
  isModded,
  lookUp,
  type Packs,
} from './content/content.ts';
export { CONTENT_SCHEMAS, type ContentEntries, type ContentKind, type Entry } from './content/kinds.ts';
export { fillBlanks } from './content/lines.ts';
export { ACHIEVEMENT_CATEGORIES } from './content/schemas/achievements.ts';
export { MATERIALS, type Material, type Picture, POSES, type Pose } from './content/schemas/art.ts';
export type { CardDef } from './content/schemas/cards.ts';
export { CHOICE_VERBS, type Effect, effect as effectSchema } from './content/schemas/effects.ts';
export type { EnemyDef } from './content/schemas/enemies.ts';
export type { Choice, EventDef } from './content/schemas/events.ts';
export type { DroidDef, StatusDef } from './content/schemas/items.ts';
export {
  type CardType,
  type Colour,
  DECK_STYLES,
  type DeckStyle,
  deepPartial,
  id,
  line,
  MAX_NUMBER,
  type TellId,
  tell,
  UNPRINTABLE,
  whole,
} from './content/schemas/primitives.ts';
export type { ReputationDef } from './content/schemas/reputations.ts';
export { type Scar, WOUNDS } from './content/schemas/rivals.ts';
export type { PropDef, SceneryDef } from './content/schemas/scenery.ts';
export type { StampDef } from './content/schemas/stamps.ts';
export type { TellDef } from './content/schemas/tells.ts';
export type { TwistDef } from './content/schemas/twists.ts';
export type { CharacterDef, DungeonDef, ScriptedFloor } from './content/schemas/world.ts';
export { packManifest } from './content/schemas/world.ts';
export { deedsIn, isAnEnd, type Thread, threadsAdded, threadsOf } from './content/threads.ts';
export type { Path } from './content/walk.ts';
export { isRecord, merge, recordsIn } from './content/walk.ts';
export { currentNode, nodesAbove } from './map/graph.ts';
export { LANES } from './map/paths.ts';
export { createSnapshot, memoryFrom, tallyOf } from './memory/memory.ts';
export { isShowing, type TellProgress, type Tells, tellProgress, tellsOf } from './memory/tells.ts';
export { EMPTY_CAREER, isCountedDaily, isOrdinary, ladderOf, stepEarnedBy } from './profile/career.ts';
export { type Earnings, followAchievements, NO_EARNINGS } from './profile/earnings.ts';
export { notesOf } from './profile/notes.ts';
export { type Dossier, dossierOf, pastRunOf } from './profile/past-run.ts';
export * from './profile/profile.ts';
export { blankRecording, recordedStep } from './profile/recording.ts';
export * from './profile/reduce.ts';
export { type Aftermath, aftermathOf } from './profile/rivals.ts';
export { type AchievementStanding, standingsOf } from './profile/standings.ts';
export { isComparable, playedAs, type Summary, summarise, summariseBy } from './profile/statistics.ts';
export { createRun, type Transition } from './reduce/create-run.ts';
export { checkAction, legalActions, type Result, reduce } from './reduce/reduce.ts';
export { canTakeBack } from './reduce/undo.ts';
export { choicesOf } from './rooms/chance.ts';
export { hasFledFrom } from './rooms/rival-flight.ts';
export { movesOfRival, scarFrom, statusesOfRival } from './rooms/rival-kit.ts';
export { rankOf, rivalIn } from './rooms/rivals.ts';
export { relicsBending } from './run/bends.ts';
export { isGain } from './run/changes.ts';
export { caseOf, sentencesIn } from './run/court.ts';
export { canUpgrade, pickableCards } from './run/deck.ts';
export { couldBeCover, fileOf, markedHabits, marksOn, marksToKnown } from './run/file.ts';
export { depthsOn, depthsReached, perkOf, perksOn } from './run/perks.ts';
export { type Progress, progressOf, scriptOf } from './run/progress.ts';
export { reputationOf } from './run/reputation.ts';
export { actsOf } from './run/route.ts';
export {
  DEFAULT_CHARACTER,
  DEMO_MODE,
  DUNGEON_MODE,
  PRACTICE_MODE,
  resolveRules,
  SPRINT_MODE,
  STANDARD_MODE,
  tunedTo,
} from './run/rules.ts';
export { type Daily, dailyOf, highestNotoriety, stepsOf, stepsUpTo, twistsOf } from './run/twists.ts';
export { beginStagedRun } from './staging/profile.ts';
export { stageRivals } from './staging/rivals.ts';
export { type Staging, StagingError } from './staging/staging.ts';
export { type Action, type ActionOf, actionSchema, type Rejection } from './state/actions.ts';
export {
  type BattleState,
  HAND_LIMIT,
  LINE_LIMIT,
  type Origin,
  PHASE_STEPS,
  PHASES,
  type Phase,
} from './state/battle.ts';
export type { Leg, RunNotes } from './state/dossier.ts';
export { type DroidSignal, type EventOf, type GameEvent, gameEvent, PLAYER } from './state/events.ts';
export {
  DROID_STATES,
  type DroidState,
  INTENT_TYPES,
  type IntentType,
  type Reason,
  type Status,
} from './state/fighters.ts';
export {
  type FileState,
  type GrudgeBook,
  type Grudges,
  type Question,
  type Rival,
  rival,
  type SettledRival,
} from './state/grudges.ts';
export { type MapGraph, type MapNode, NODE_STATES, ROOM_TYPES, type RoomType } from './state/map.ts';
export type { PlayerMemory } from './state/memory.ts';
export { type Card, plainText } from './state/primitives.ts';
export * from './state/profile.ts';
export type { Gain, Reward, RoomState, Treasure } from './state/rooms.ts';
export type { RunState } from './state/run.ts';
export { type RunRules, type RunSetup, runSetup, runState } from './state/run.ts';
export { choiceText } from './text/card-clauses.ts';
export { costText, gainSentence, gainText, oddsText } from './text/changes.ts';
export { deedsText } from './text/effects.ts';
export { actText, consequenceText, openingRule, patternText, preparedText } from './text/enemies.ts';
export {
  cardText,
  droidText,
  moveText,
  potionText,
  relicText,
  statusText,
  usualHolder,
  wieldedText,
} from './text/entries.ts';
export { deepenedText, depthText, pairsText, perkText, reputationText, tiersText } from './text/file.ts';
export { answersOf, routinesOf } from './text/routines.ts';
export { stampFitText, stampText } from './text/stamps.ts';
export { distanceText, tellRule } from './text/tells.ts';
export { twistText } from './text/template.ts';
export { capitalise, clock, listed, ordinal, plural, sentences, signed, tallied, uncapitalise } from './text/voice.ts';
export { type Award, awardsFor } from './view/awards.ts';
export type { BattleView, ChoiceView, EnemyView, HandCard, IntentView } from './view/battle-view.ts';
export { damageBreakdown, liveCardText } from './view/breakdown.ts';
export { type Likelihood, type Span, spanText } from './view/chances.ts';
export type { DroidView, SweepFate } from './view/droid-view.ts';
export type { ComingHarm, Forecast } from './view/forecast.ts';
export { type FightAhead, lookInto, viewFightsAhead } from './view/map-view.ts';
export type { NextReaction } from './view/next-reactions.ts';
export {
  type BriefOutlook,
  briefOutlookOf,
  type OpeningProgress,
  type Outlook,
  outlookOf,
  responsesOf,
} from './view/outlook.ts';
export type { Blow, Preview } from './view/preview.ts';
export { reshuffle } from './view/reshuffle.ts';
export type { Response } from './view/responses.ts';
export { runScore } from './view/score.ts';
export { type Passage, passagesAt, wordsOf } from './view/story.ts';
export { canHaveDroids } from './view/tell-reach.ts';
export { type ChanceView, type ShopView, type View, viewOf } from './view/view.ts';
export type { TellOutlook, Warning } from './view/warnings.ts';
