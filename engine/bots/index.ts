export { BOT_NAMES, type Bot, type BotName, type PlannerOptions } from './bot.ts';
export { createBot } from './create.ts';
