import type { BattleDraft } from '../battle/context.ts';
import { killEnemy } from '../battle/line.ts';
import type { Lineup } from '../battle/setup.ts';
import { type Content, copyNamed } from '../content/content.ts';
import { legalActions, reduce } from '../reduce/reduce.ts';
import { lineupOf, openBattle } from '../rooms/battle-room.ts';
import { openChance } from '../rooms/chance.ts';
import { applyRoomResult, encounterAt, enterNode, scriptedFloor } from '../rooms/flow.ts';
import { openFork } from '../rooms/fork.ts';
import { potionSlots } from '../run/belongings.ts';
import { type RunDraft, roomKey } from '../run/context.ts';
import { pendingPick, verbOf } from '../run/deck.ts';
import { PRACTICE_MODE } from '../run/rules.ts';
import type { Action } from '../state/actions.ts';
import { draftRun } from '../state/drafts.ts';
import type { MapNode } from '../state/map.ts';
import type { RunState } from '../state/run.ts';
import { answerChoices, fightIn, stageBattle } from './battle.ts';
import { choosePerks, stageFile } from './file.ts';
import { goToDungeon, goToRoom, lineupFor, passFloors } from './place.ts';
import { type Staging, StagingError } from './staging.ts';

/** The figures that were asked for, whatever has changed them on the way. */
export function withFigures(run: RunState, { hp, maxHp, gold = run.gold }: Staging): RunState {
  const most = maxHp ?? Math.max(run.maxHp, hp ?? 0);
  const isWhole = run.hp === run.maxHp;
  return { ...run, gold, maxHp: most, hp: hp ?? (isWhole ? most : Math.min(run.hp, most)) };
}

function equip(draft: RunDraft, { potions }: Staging): void {
  const { run } = draft;
  const slots = potionSlots(draft);
  if (potions && potions.length > slots) throw new StagingError(['potions'], `There is room for ${slots}.`);
  run.potions = potions ?? run.potions;
  run.picks = [];
}

/** The first witness has reacted most. */
function buildCase({ run }: RunDraft, { witnesses, evidence }: Staging): void {
  const met = witnesses?.map(({ enemy, tell }, place) => [enemy, { [tell]: witnesses.length + 1 - place }] as const);
  if (met) run.reactionsMet = Object.fromEntries(met);
  if (evidence) run.bestTurn = { ...evidence, cards: evidence.cards.map((it) => ({ uid: 0, ...copyNamed(it) })) };
}

function lineupIn(draft: RunDraft, room: MapNode, { fight, tier }: Staging): Lineup {
  if (!fight) return lineupOf(draft, encounterAt(draft, room));
  if (tier === 'rival') throw new StagingError(['fight'], 'A rival fights alone. Name its enemy in "rivals".');
  return { ...lineupFor(draft.content, fight), ...(tier && { tier }) };
}

function openParley(draft: RunDraft, room: MapNode, staging: Staging): void {
  const { content, run } = draft;
  const { encounter, enemies } = lineupIn(draft, room, staging);
  const speak = (): boolean => {
    enterNode(draft, room.id);
    return run.encounter?.kind === 'chance';
  };
  if (content.encounters.has(encounter)) run.foretold = { [roomKey(run, room.id)]: encounter };
  else if (staging.fight) throw new StagingError(['fight'], 'Only a whole encounter has a parley.');
  if (speak()) return;
  // A boss that has no File to read aloud speaks only to a player whom it has killed before.
  run.rules = { ...run.rules, grudges: { rivals: run.rules.grudges?.rivals ?? [], bosses: enemies } };
  if (!speak()) throw new StagingError(['screen'], 'Nobody speaks before this fight. Only a boss or a rival does.');
}

/** What a player does who plays no card. */
export function idleAction(content: Content, run: RunState): Action | undefined {
  const actions = run.encounter?.kind === 'battle' ? legalActions(content, run) : [];
  return actions.find(({ type }) => type === 'endTurn') ?? actions[0];
}

function fellEnemies(fight: BattleDraft): void {
  answerChoices(fight);
  for (const enemy of [...fight.battle.enemies]) {
    enemy.hp = 0;
    if (fight.battle.enemies.includes(enemy)) killEnemy(fight, enemy);
  }
  // Whatever their deaths set off, such as a summons, would keep the fight going.
  fight.battle.queue = [];
}

function stageFight(draft: RunDraft, staging: Staging): RunState {
  const { content, run } = draft;
  const { screen, cards, stamp } = staging;
  const fight = fightIn(draft);
  stageBattle(fight, staging);
  if (screen === 'defeat') fight.battle.player.hp = 1;
  else if (screen !== 'battle') fellEnemies(fight);
  if (screen !== 'reward') return { ...run, gold: staging.gold ?? run.gold };

  const result = reduce(content, run, { type: 'endTurn' });
  const won = draftRun(result.ok ? result.state : run);
  choosePerks({ content, run: won, events: [] }, staging);
  if (won.encounter?.kind !== 'reward') throw new StagingError(['screen'], 'This fight ends the run, with no reward.');
  return withFigures(
    { ...won, picks: [], encounter: { ...won.encounter, ...(cards && { cards }), ...(stamp && { stamp }) } },
    staging,
  );
}

function standAtFork({ run }: RunDraft): void {
  run.encounter = openFork(run) ?? null;
  if (!run.encounter) throw new StagingError(['screen'], 'No fork follows this dungeon.');
}

/** Takes a run that has just begun to the moment. For an ending, that is a battle which is all but over. */
export function stageRun(content: Content, begun: RunState, staging: Staging): RunState {
  const draft: RunDraft = { content, run: draftRun(withFigures(begun, staging)), events: [] };
  const { run } = draft;
  const { screen, floor = 0, stamp } = staging;
  const pick = stamp ? { stamp } : (staging.pick ?? 'upgrade');
  equip(draft, staging);
  stageFile(draft, staging);
  buildCase(draft, staging);
  if (run.mode === PRACTICE_MODE) {
    applyRoomResult(draft, openBattle(draft, lineupFor(content, staging.fight ?? [])));
    return stageFight(draft, staging);
  }
  if (screen === 'bargain') {
    if (!run.encounter) throw new StagingError(['screen'], 'This mode opens with no bargain.');
    return run;
  }

  run.encounter = null;
  goToDungeon(draft, staging);
  run.gossip = staging.gossip;
  if (screen === 'map' || screen === 'pick' || screen === 'perk' || screen === 'cover') {
    passFloors(draft, floor);
    if (screen === 'pick') run.picks = [pick];
    if (screen === 'pick' && !pendingPick(draft))
      throw new StagingError(['deck'], `There is no card to ${verbOf(pick)}.`);
    return run;
  }
  const room = goToRoom(draft, staging);
  if (screen === 'parley') openParley(draft, room, staging);
  else if (screen === 'fork') standAtFork(draft);
  else if (screen === 'chance') run.encounter = openChance(draft, staging.event ?? scriptedFloor(draft, room)?.event);
  else if (screen === 'shop' || screen === 'rest' || screen === 'treasure') enterNode(draft, room.id);
  else {
    const lineup = lineupIn(draft, room, staging);
    // A boss's last words go by this.
    if (screen === 'reward') run.recentFights = [lineup.encounter];
    applyRoomResult(draft, openBattle(draft, lineup));
    return stageFight(draft, staging);
  }
  return withFigures(run, staging);
}
