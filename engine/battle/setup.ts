import { Dice } from '../common/random.ts';
import { cardDef } from '../content/content.ts';
import { emptyMemory } from '../memory/memory.ts';
import { type RunDraft, streamFor } from '../run/context.ts';
import type { BattleTier } from '../state/battle.ts';
import type { Battle } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { Card } from '../state/primitives.ts';
import { type BattleDraft, emit, openBattleDraft, tellsIn } from './context.ts';
import { createEnemy } from './line.ts';
import { advance, queueSteps } from './machine.ts';

export interface Lineup {
  readonly encounter: string;
  readonly tier: BattleTier;
  readonly enemies: readonly string[];
}

export function startBattle(draft: RunDraft, { encounter, tier, enemies }: Lineup): BattleDraft {
  const { content, run } = draft;
  const dice = new Dice(streamFor(run, 'battle'));
  const shuffled = dice.shuffle(run.deck);
  const isOpener = (card: Card): boolean => cardDef(content, card).opener === true;
  const battle: Battle = {
    kind: 'battle',
    encounter,
    tier,
    phase: 'SETUP',
    turn: 0,
    energy: 0,
    player: { uid: PLAYER, hp: run.hp, maxHp: run.maxHp, block: 0, armour: 0, statuses: [] },
    enemies: enemies.map((id, place) =>
      createEnemy(content, id, run.nextUid + place, streamFor(run, `enemy ${place}`)),
    ),
    fallen: [],
    droids: [],
    draw: shuffled.filter((card) => !isOpener(card)).concat(shuffled.filter(isOpener)),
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
  };
  const fight = openBattleDraft(draft, battle);
  emit(fight, { type: 'battleStarted', encounter, tier });
  queueSteps(fight);
  advance(fight);
  return fight;
}
