import type { Lineup } from '../battle/setup.ts';
import { normaliseSeed } from '../common/random.ts';
import { type Content, cardDef, copyNamed, lookUp } from '../content/content.ts';
import { openBargain } from '../rooms/bargain.ts';
import { lineupOf, openBattle } from '../rooms/battle-room.ts';
import { applyRoomResult, enterDungeon } from '../rooms/flow.ts';
import { applyChange, gainRelic } from '../run/changes.ts';
import { diceFor, type RunDraft } from '../run/context.ts';
import { characterOf, modeOf, PRACTICE_MODE, resolveRules } from '../run/rules.ts';
import { twistsOf } from '../run/twists.ts';
import type { GameEvent } from '../state/events.ts';
import type { RunSetup, RunState } from '../state/run.ts';

export interface Transition {
  readonly state: RunState;
  readonly events: readonly GameEvent[];
}

/** An id that names both an enemy and an encounter is the enemy's. */
function practiceLineup(context: RunDraft, ids: readonly string[]): Lineup {
  const { enemies } = context.content;
  const [first = ''] = ids;
  if (ids.length === 1 && !enemies.has(first)) return lineupOf(context, first);
  const isBoss = ids.some((id) => lookUp(enemies, id).tier === 'boss');
  return { encounter: PRACTICE_MODE, tier: isBoss ? 'boss' : 'normal', enemies: ids };
}

export function createRun(content: Content, setup: RunSetup): Transition {
  const mode = modeOf(content, setup);
  const character = characterOf(content, setup);
  const hp = setup.hp ?? character?.hp ?? mode.hp;
  const deck = (setup.deck ?? character?.deck ?? mode.deck).map((entry, index) => {
    const copy = copyNamed(entry);
    const card = { uid: index + 1, id: cardDef(content, copy).id, upgraded: copy.upgraded };
    return copy.stamp === undefined ? card : { ...card, stamp: copy.stamp };
  });
  const draft: RunDraft = {
    content,
    events: [],
    run: {
      seed: normaliseSeed(setup.seed),
      mode: setup.fight ? PRACTICE_MODE : mode.id,
      character: character?.id,
      rules: resolveRules(content, setup),
      dungeonIndex: 0,
      map: { nodes: [] },
      activeNode: null,
      encounter: null,
      picks: [],
      ending: null,
      hp,
      maxHp: hp,
      gold: character?.gold ?? mode.gold,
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
  for (const id of setup.relics ?? mode.relics ?? character?.relics ?? []) gainRelic(draft, id);
  for (const { id, changes } of twistsOf(content, draft.run.rules)) {
    const dice = diceFor(draft.run, `twist ${id}`);
    for (const change of changes) applyChange(draft, dice, change);
  }
  if (draft.run.hp === 0) draft.run.hp = 1;
  if (setup.fight) {
    // A battle cannot wait for a pick from the deck.
    draft.run.picks = [];
    applyRoomResult(draft, openBattle(draft, practiceLineup(draft, setup.fight)));
  } else {
    enterDungeon(draft, 0);
    if (mode.bargain && !draft.run.rules.easedTells) openBargain(draft, mode.bargain);
  }
  return { state: draft.run, events: draft.events };
}
