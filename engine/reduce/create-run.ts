import { normaliseSeed } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import { openBattle } from '../rooms/battle-room.ts';
import { applyRoomResult, enterDungeon } from '../rooms/flow.ts';
import type { RunDraft, RunState } from '../run/context.ts';
import type { GameEvent } from '../state/events.ts';

export const STANDARD_MODE = 'standard';
export const DEMO_MODE = 'demo';
export const PRACTICE_MODE = 'practice';

/** Everything that decides how a run starts. With its actions, this is a whole replay. */
export interface RunSetup {
  readonly seed: string;
  readonly mode?: string | undefined;
  /** Makes the run one practice battle against these enemies. */
  readonly fight?: readonly string[] | undefined;
  /** Card ids. One that ends in "+" is upgraded. */
  readonly deck?: readonly string[] | undefined;
  readonly hp?: number | undefined;
  readonly enemiesRemember?: boolean | undefined;
}

export interface Transition {
  readonly state: RunState;
  readonly events: readonly GameEvent[];
}

export function createRun(content: Content, setup: RunSetup): Transition {
  const mode = lookUp(content.modes, setup.mode ?? STANDARD_MODE);
  const hp = setup.hp ?? mode.hp;
  const deck = (setup.deck ?? mode.deck).map((entry, index) => {
    const upgraded = entry.endsWith('+');
    return { uid: index + 1, id: lookUp(content.cards, upgraded ? entry.slice(0, -1) : entry).id, upgraded };
  });
  const draft: RunDraft = {
    content,
    events: [],
    run: {
      seed: normaliseSeed(setup.seed),
      mode: setup.fight ? PRACTICE_MODE : mode.id,
      enemiesRemember: setup.enemiesRemember ?? true,
      dungeons: mode.dungeons,
      dungeonIndex: 0,
      map: { nodes: [] },
      activeNode: null,
      encounter: null,
      picks: [],
      ending: null,
      hp,
      maxHp: hp,
      gold: mode.gold,
      deck,
      relics: [],
      potions: setup.fight ? [] : mode.potions,
      nextUid: deck.length + 1,
      fightsInDungeon: 0,
      recentFights: [],
      seenEvents: [],
      removalsBought: 0,
      tellsCaught: {},
      dungeonMs: 0,
      totalMs: 0,
    },
  };
  if (setup.fight) {
    const isBoss = setup.fight.some((id) => lookUp(content.enemies, id).tier === 'boss');
    applyRoomResult(
      draft,
      openBattle(draft, { encounter: PRACTICE_MODE, tier: isBoss ? 'boss' : 'normal', enemies: setup.fight }),
    );
  } else {
    enterDungeon(draft, 0);
  }
  return { state: draft.run, events: draft.events };
}
