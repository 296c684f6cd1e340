import { Dice, deriveStream } from '../common/random.ts';
import type { Content } from '../content/content.ts';
import { type Bot, type BotName, chosen, type PlannerOptions } from './bot.ts';
import { createGreedy } from './greedy/greedy.ts';
import { createPlanner } from './planner/planner.ts';

/** A bot for one run. The same seed and the same views always bring the same actions. */
export function createBot(content: Content, name: BotName, seed: string = name, options: PlannerOptions = {}): Bot {
  const dice = new Dice(deriveStream(seed, 'bot'));
  const bot = botNamed(content, name, dice, options);
  // The ways at a fork are meant to be equally hard, so it tosses a coin.
  return (view, actions) => (view.chance?.fork ? chosen(dice.pick(actions)) : bot(view, actions));
}

function botNamed(content: Content, name: BotName, dice: Dice, options: PlannerOptions): Bot {
  switch (name) {
    case 'random':
      return (_, actions) => chosen(dice.pick(actions));
    case 'greedy':
      return createGreedy(content, dice);
    case 'planner':
      return createPlanner(content, dice, options);
  }
}
