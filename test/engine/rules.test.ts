import { expect, test } from 'vitest';
import { resolveRules } from '../../engine/index.ts';
import { battle, enterNext, runThrough, testContent } from './kit.ts';

const lavish = { id: 'lavish', hp: 70, gold: 0, deck: ['strike'], dungeons: ['cellar'], tuning: { energy: 7 } };

test("a mode's tuning is folded into its runs, and no others", () => {
  const extra = { modes: [lavish] };
  expect(battle(['strike'], ['dummy'], extra, { mode: 'lavish' }).battle.energy).toBe(7);
  expect(battle(['strike'], ['dummy'], extra).battle.energy).toBe(3);
  expect(resolveRules(testContent(extra), { seed: '', mode: 'lavish' }).tuning.draw).toBe(5);
});

test("chance draws from the run's pools, and not from the whole content", () => {
  const game = runThrough(['SHOP']);
  const { rules } = game.state;
  const pools = { ...rules.pools, cards: ['rare-2'], relics: ['common-1'], potions: [] };
  game.state = { ...game.state, rules: { ...rules, pools } };
  expect(enterNext(game).view.shop.items.map(({ id }) => id)).toEqual(['rare-2', 'common-1']);
});
