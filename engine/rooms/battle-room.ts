import { type BattleDraft, openBattleDraft } from '../battle/context.ts';
import { keepBestTurn } from '../battle/evidence.ts';
import { battleCandidates, checkBattleAction } from '../battle/legality.ts';
import { isOver } from '../battle/phases.ts';
import { applyBattleAction } from '../battle/play.ts';
import { type Lineup, startBattle } from '../battle/setup.ts';
import { escapedWith } from '../battle/wounds.ts';
import { lookUp } from '../content/content.ts';
import type { EncounterDef } from '../content/schemas/enemies.ts';
import { findNode } from '../map/graph.ts';
import { leadingHabit } from '../memory/habits.ts';
import { collectGains } from '../run/changes.ts';
import { diceFor, dungeonIdOf, type RunContext, type RunDraft } from '../run/context.ts';
import { changeMarks, withPlays } from '../run/file.ts';
import { passOnGossip } from '../run/gossip.ts';
import { bonusOf, PLAYER_AT_REST } from '../run/modifiers.ts';
import { poolOf } from '../run/rules.ts';
import type { BattleState, BattleTier } from '../state/battle.ts';
import { draftBattle } from '../state/drafts.ts';
import type { MapNode } from '../state/map.ts';
import type { RunState } from '../state/run.ts';
import { openReward } from './reward.ts';
import { letEscape, revengeOn } from './rival-flight.ts';
import { RIVAL_ENCOUNTER, rivalIn, rivalLineup } from './rivals.ts';
import type { Next, Room } from './room.ts';

const rememberedFights = ({ rules }: RunState): number => rules.tuning.rememberedFights ?? 2;

function isEasyRoom({ rules, map, activeNode, fightsInDungeon }: RunState): boolean {
  const { easyFights, easyFloors = Infinity } = rules.tuning;
  return fightsInDungeon < easyFights && (findNode(map, activeNode)?.height ?? 0) <= easyFloors;
}

/** Leaves out recent fights, latest first, for as long as that leaves a choice. */
function withoutRecent(all: readonly EncounterDef[], recent: readonly string[]): readonly EncounterDef[] {
  const rest = all.filter(({ id }) => id !== recent.at(-1));
  return recent.length === 0 || rest.length === 0 ? all : withoutRecent(rest, recent.slice(0, -1));
}

export function chooseEncounter(context: RunContext, wanted: 'normal' | 'elite' | 'boss'): string {
  const { run } = context;
  const pool = wanted === 'normal' && isEasyRoom(run) ? 'easy' : wanted;
  const all = poolOf(context, 'encounters').filter((it) => it.dungeon === dungeonIdOf(run) && it.pool === pool);
  const fresh = withoutRecent(all, run.recentFights);
  const chosen = diceFor(run, 'encounter').weighted(fresh, ({ weight }) => weight);
  if (!chosen) throw new Error(`No ${pool} encounter in ${dungeonIdOf(run)}`);
  return chosen.id;
}

export function lineupOf(context: RunContext, id: string): Lineup {
  const { content, run } = context;
  const rival = id === RIVAL_ENCOUNTER && rivalIn(run, findNode(run.map, run.activeNode));
  if (rival) return rivalLineup(context, rival);
  const { pool, enemies } = lookUp(content.encounters, id);
  return { encounter: id, tier: pool === 'easy' ? 'normal' : pool, enemies };
}

export function openEncounter(draft: RunDraft, id: string): Next {
  const { run } = draft;
  const lineup = lineupOf(draft, id);
  if (lineup.tier === 'normal') run.fightsInDungeon++;
  // A rival must leave the rest of the run as it would have been.
  if (!lineup.leader) run.recentFights = [...run.recentFights, id].slice(-rememberedFights(run));
  return openBattle(draft, lineup);
}

export function openBattle(draft: RunDraft, lineup: Lineup): Next {
  return whatFollows(startBattle(draft, lineup));
}

const endsRun = ({ dungeonIndex, rules }: RunState, { roomType }: MapNode): boolean =>
  roomType === 'FINAL' && dungeonIndex === rules.dungeons.length - 1;

function whatFollows(fight: BattleDraft): Next {
  const { battle, run, events } = fight;
  if (!isOver(battle.phase)) return battle;
  run.hp = battle.player.hp;
  if (battle.phase === 'DEFEAT')
    return { kind: 'ending', ending: { outcome: 'defeat', cause: battle.lastHurtBy, battle } };

  const victory: Next = { kind: 'ending', ending: { outcome: 'victory', cause: null, battle } };
  const node = findNode(run.map, run.activeNode);
  // A practice battle stands in no room, and is the whole run.
  if (!node) return victory;
  const scar = escapedWith(battle);
  // A rival that gets away takes the elite's prize with it.
  const tier = scar ? 'normal' : battle.tier;
  countWin(fight, tier);
  keepBestTurn(fight);
  if (node.roomType === 'FINAL') {
    events.push({ type: 'dungeonCleared', dungeon: dungeonIdOf(run), elapsedMs: run.dungeonMs });
    if (endsRun(run, node)) return victory;
  }
  const rival = rivalIn(run, node);
  if (rival && scar) letEscape(fight, rival, node, scar);
  else if (rival)
    events.push({ type: 'rivalBeaten', rival: rival.id, rank: rival.rank, how: revengeOn(run, battle, rival) });
  const written = collectGains(fight, () => {
    writeUp(fight);
    passOnGossip(fight, leadingHabit(fight.tells, battle) ?? undefined, node.roomType === 'FINAL');
  });
  const reward = openReward(fight, tier, node.roomType === 'FINAL', scar ? undefined : rival);
  return { ...reward, gains: [...reward.gains, ...written] };
}

/** Each thing counts once a fight, so that dragging a fight out scores nothing. */
function countWin({ battle, run }: BattleDraft, tier: BattleTier): void {
  if (!run.rules.tuning.score) return;
  const wins = { ...run.wins };
  wins[tier] = (wins[tier] ?? 0) + 1;
  if (battle.lastHurtBy === null) wins.unhurt = (wins.unhurt ?? 0) + 1;
  if (battle.wrongFootedOn !== undefined) wins.baited = (wins.baited ?? 0) + 1;
  run.wins = wins;
}

/** The marks that winning this room's fight leaves. No File is written after a practice battle, or the last of a run. */
export function marksForWin(context: RunContext): number {
  const { run } = context;
  const node = findNode(run.map, run.activeNode);
  if (!run.rules.tuning.file || !node || endsRun(run, node)) return 0;
  return Math.max(0, 1 + bonusOf(context, PLAYER_AT_REST, 'marks'));
}

/** A won fight goes into the File, whether or not anyone there watched. */
function writeUp(fight: BattleDraft): void {
  const { battle, run, tells } = fight;
  if (!run.rules.tuning.file) return;
  run.plays = Object.fromEntries(withPlays(run.plays, battle.played));
  const habit = leadingHabit(tells, battle);
  if (habit) changeMarks(fight, habit, marksForWin(fight));
}

export const battleRoom: Room<BattleState> = {
  candidates: ({ content, run }, battle) => battleCandidates({ content, run, battle }),
  check: ({ content, run }, battle, action) => checkBattleAction({ content, run, battle }, action),
  apply(draft, battle, action) {
    const fight = openBattleDraft(draft, draftBattle(battle));
    applyBattleAction(fight, action);
    return whatFollows(fight);
  },
};
