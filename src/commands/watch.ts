import type { Content, RunSetup } from '../../engine/index.ts';
import type { BotOptions } from '../options/options.ts';
import { createAsyncPlanner, type Pilot } from '../planner/index.ts';
import { OutsideBot } from '../protocol/outside-bot.ts';
import { freshSeed } from '../session/seeds.ts';
import { requireTerminal } from '../terminal/local.ts';
import { type PlayOptions, play } from './play.ts';

function outsidePilot(content: Content, setup: RunSetup, command: string, options: BotOptions): Pilot {
  const bot = new OutsideBot(content, setup, command, options);
  return { planner: () => bot.nextAction(), close: async () => bot.close() };
}

/** Shows the run that `simulate` would score on the same seed. */
export async function watch(
  content: Content,
  given: Partial<RunSetup>,
  options: PlayOptions & BotOptions,
): Promise<void> {
  requireTerminal();
  const { bot, botCommand } = options;
  const setup = { ...given, seed: given.seed ?? freshSeed(null) };
  const caption = botCommand ? 'Your bot plays' : `The ${bot === 'planner' ? bot : `${bot} bot`} plays`;
  await play({ screen: 'watch', setup, caption }, content, options, () =>
    botCommand
      ? outsidePilot(content, setup, botCommand, options)
      : createAsyncPlanner(options.content, { name: bot, seed: setup.seed }),
  );
}
