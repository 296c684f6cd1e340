import { normaliseSeed } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import { openBattle } from '../rooms/battle-room.ts';
import { applyRoomResult, enterDungeon } from '../rooms/flow.ts';
import type { RunDraft } from '../run/context.ts';
import { modeOf, PRACTICE_MODE, resolveRules } from '../run/rules.ts';
import type { GameEvent } from '../state/events.ts';
import type { RunSetup, RunState } from '../state/run.ts';

export interface Transition {
  readonly state: RunState;
  readonly events: readonly GameEvent[];
}

export function createRun(content: Content, setup: RunSetup): Transition {
  const mode = modeOf(content, setup);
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
      rules: resolveRules(content, setup),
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
