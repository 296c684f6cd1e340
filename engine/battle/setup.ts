import { Dice } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { emptyMemory } from '../memory/memory.ts';
import type { RunContext } from '../run/context.ts';
import { type RunDraft, streamFor } from '../run/context.ts';
import { fileOf } from '../run/file.ts';
import { gossipOf } from '../run/gossip.ts';
import { tipOffFor } from '../run/informing.ts';
import { hasFlag, PLAYER_AT_REST } from '../run/modifiers.ts';
import type { BattleTier } from '../state/battle.ts';
import type { Battle, Enemy } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { Status } from '../state/fighters.ts';
import { type BattleDraft, emit, openBattleDraft, tellsIn } from './context.ts';
import { briefingFor, coverIn, fileStatuses, goUnderCover } from './file.ts';
import { createEnemy, stacked } from './line.ts';
import { advance, queueJobs } from './machine.ts';
import { jobsOf } from './phases.ts';

export interface Lineup {
  readonly encounter: string;
  readonly tier: BattleTier;
  readonly enemies: readonly string[];
  /** How the leader differs from others of its kind, as a rival does. */
  readonly leader?: Partial<Enemy>;
}

const SETUP_JOBS = jobsOf('SETUP');

/** The line as it first stands. Its leader comes prepared for Known habits, in the fights where the tuning says so, for the gossip, and for an informer's. */
export function formLine(context: RunContext, { tier, enemies, leader }: Lineup): Enemy[] {
  const { content, run } = context;
  const line = enemies.map((id, place) =>
    createEnemy(content, id, run.nextUid + place, streamFor(run, `enemy ${place}`), run.rules.enemyBoosts),
  );
  const cover = coverIn(run, tier);
  const { tells: known, statuses } = cover ? { tells: [cover], statuses: [] } : briefingFor(context, tier);
  const chief = line.find(({ id }) => lookUp(content.enemies, id).tier === tier) ?? line[0];
  if (chief && (leader || known.length > 0)) {
    Object.assign(chief, leader, { prepared: [...new Set([...(leader?.prepared ?? []), ...known])] });
    if (statuses.length > 0) chief.statuses = stacked([...chief.statuses, ...statuses]);
  }
  const heard = gossipOf(run);
  if (chief && heard) chief.prepared = [...new Set([heard, ...(chief.prepared ?? [])])];
  if (hasFlag(context, PLAYER_AT_REST, 'allPrepared'))
    for (const enemy of line)
      enemy.prepared = [...new Set([...(enemy.prepared ?? []), ...(cover ? known : fileOf(run).known)])];
  const tell = tipOffFor(context, tier)?.tell;
  if (chief && tell) Object.assign(chief, { prepared: [...new Set([tell, ...(chief.prepared ?? [])])], sureOf: tell });
  return line;
}

/** What the File gives, unless the player is under cover, and whatever the run's twists give. */
function startingStatuses(context: RunContext, tier: BattleTier, betrayed: TellId | undefined): Status[] {
  const perks = coverIn(context.run, tier) ? [] : fileStatuses(context, betrayed);
  const { playerStatuses } = context.run.rules;
  return playerStatuses ? stacked([...perks, ...playerStatuses]) : perks;
}

export function startBattle(draft: RunDraft, lineup: Lineup): BattleDraft {
  const { encounter, tier, enemies } = lineup;
  const { run } = draft;
  const dice = new Dice(streamFor(run, 'battle'));
  const tipOff = tipOffFor(draft, tier);
  const statuses = startingStatuses(draft, tier, tipOff?.tell);
  const battle: Battle = {
    kind: 'battle',
    encounter,
    tier,
    phase: 'SETUP',
    turn: 0,
    energy: 0,
    player: { uid: PLAYER, hp: run.hp, maxHp: run.maxHp, block: 0, armour: 0, statuses },
    enemies: formLine(draft, lineup),
    fallen: [],
    droids: [],
    draw: dice.shuffle(run.deck),
    hand: [],
    discard: [],
    exhausted: [],
    powers: [],
    inPlay: null,
    queue: [],
    choice: null,
    memory: emptyMemory(tellsIn(draft)),
    bladesThisTurn: 0,
    counters: {},
    lastHurtBy: null,
    stream: dice.stream(),
    nextUid: run.nextUid + enemies.length,
    // Nearly every battle sets these. With them here, all its copies have one shape, which V8 copies fastest.
    played: undefined,
    playedBefore: undefined,
    bestTurn: undefined,
    leanings: undefined,
  };
  const fight = openBattleDraft(draft, battle);
  emit(fight, { type: 'battleStarted', encounter, tier });
  const told = battle.enemies.find(({ sureOf }) => sureOf);
  if (tipOff && told) {
    run.tipOff = undefined;
    emit(fight, { type: 'enemyPrepared', enemy: told.uid, tell: tipOff.tell, informer: tipOff.by });
  }
  if (coverIn(run, tier)) goUnderCover(fight);
  queueJobs(fight, SETUP_JOBS);
  advance(fight);
  return fight;
}
