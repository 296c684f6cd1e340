import { Command, type Option } from 'commander';
import type { Start } from '../../components/app-props.ts';
import { type Content, didYouMean, quote } from '../../engine/index.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { AgentOptions } from '../commands/agent.ts';
import type { ModerateOptions } from '../commands/moderate.ts';
import type { PlayOptions } from '../commands/play.ts';
import type { RenderOptions } from '../commands/render.ts';
import type { ServeOptions } from '../commands/serve.ts';
import type { SimulateOptions } from '../commands/simulate.ts';
import { loadContent } from '../content/load.ts';
import type { ExportOptions } from '../exports/endings.ts';
import type { RunOptions } from '../options/options.ts';
import { needsMorePacks, setupFrom, startFrom } from '../options/run-setup.ts';
import { mistake, someCommand, someText } from '../options/values.ts';
import { printableLines } from '../system/printable.ts';
import {
  AGENT,
  ASCII,
  BOT,
  CAST,
  CONTENT,
  DATA_DIR,
  DISPLAY,
  END_AS_JSON,
  MODERATION,
  PICTURE,
  PRACTICE,
  RUN,
  SCENE,
  SERVER,
  SIMULATOR,
} from './flags.ts';

type Options = RunOptions & AgentOptions & PlayOptions & RenderOptions & ServeOptions & SimulateOptions & ExportOptions;
type Handler = (options: Options, content: Content, ...operands: string[]) => Promise<void>;

/** Flags that change what is played. A command that would ignore one refuses it; the rest are harmless anywhere. */
const DECISIVE_FLAGS = [...RUN, ...PRACTICE, SCENE, CONTENT];

async function play(start: Start, content: Content, options: Options): Promise<void> {
  await (await import('../commands/play.ts')).play(start, content, options);
}

/** Each command's code is loaded only when it runs, so that none pays for another's start-up. */
export function createProgram(): Command {
  const program = new Command('grudgekeep')
    .description(manifest.description)
    .version(manifest.version)
    .helpCommand(true)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => console.log(text.trimEnd()),
      outputError: (text, write) =>
        write(printableLines(text.replace(/^error: (.)/, (_, first) => first.toUpperCase()))),
    });

  const declare = (usage: string, summary: string, flags: readonly Option[]): Command => {
    const command = program.command(usage).description(summary);
    for (const flag of flags) command.addOption(flag);
    return command.hook('preAction', () => {
      const ignored = DECISIVE_FLAGS.find((it) => !flags.includes(it) && it.attributeName() in program.opts());
      if (ignored) throw mistake(`${ignored.long} does not apply to ${command.name()}.`);
    });
  };
  const add = (usage: string, summary: string, flags: readonly Option[], handle: Handler): void => {
    const command = declare(usage, summary, [...flags, CONTENT]).action(() => {
      const options = command.optsWithGlobals<Options>();
      return handle(options, loadContent(options.content), ...command.args);
    });
  };

  add('demo', 'play the five-minute run', DISPLAY, (options, content) => play({ screen: 'demo' }, content, options));
  add('watch', 'watch a bot play', [...BOT, ...RUN, ...PRACTICE, ...DISPLAY], async (options, content) => {
    const setup = setupFrom(content, options);
    await (await import('../commands/watch.ts')).watch(content, setup, options);
  });
  add('replay <file>', 'show a recorded run', [END_AS_JSON, DATA_DIR, ...DISPLAY], async (options, content, file) => {
    const { readReplay, summaryOf } = await import('../commands/replay.ts');
    const played = await readReplay(content, someText(file, 'The file name'), options);
    if (options.json) console.log(summaryOf(played));
    else await play({ screen: 'replay', replay: played.replay }, content, options);
  });
  add(
    'export <replay> <file>',
    'write a run as a .cast, its dossier as .svg or .txt, or a replay that opens on any machine',
    [...CAST, DATA_DIR],
    async (options, content, name, file) => {
      const { exportReplay, readReplay } = await import('../commands/replay.ts');
      const played = await readReplay(content, someText(name, 'The replay'), options);
      console.log(await exportReplay(content, played, someText(file, 'The file name'), options));
    },
  );
  add(
    'render <scene>',
    'print the screen of a scene, or with --at of a replay',
    [...PICTURE, DATA_DIR, ...DISPLAY],
    async (options, content, name) => {
      console.log(
        await (await import('../commands/render.ts')).render(content, someCommand(name, 'The scene'), options),
      );
    },
  );
  add('serve', 'host the game over SSH', [...SERVER, DATA_DIR], async (options, content) => {
    await (await import('../commands/serve.ts')).serve(content, options);
  });
  add(
    'agent',
    'play by JSON Lines on standard input and output',
    [...RUN, ...PRACTICE, ...AGENT],
    async (options, content) => {
      const { agent } = await import('../commands/agent.ts');
      await agent(content, setupFrom(content, options), options, process.stdin, process.stdout);
    },
  );
  add(
    'simulate',
    'let a bot play many runs, and report',
    [...BOT, ...SIMULATOR, ...RUN, ...PRACTICE, ASCII],
    async (options, content) => {
      const { seed = 'simulate', ...setup } = setupFrom(content, options);
      await (await import('../commands/simulate.ts')).simulate(content, { ...options, seed, setup });
    },
  );
  declare('moderate', "list a server's names and board entries, or remove some", [...MODERATION, DATA_DIR]).action(
    async (_options, command: Command) => {
      console.log(await (await import('../commands/moderate.ts')).moderate(command.optsWithGlobals<ModerateOptions>()));
    },
  );
  declare('check <dir...>', 'list every problem in content packs', [CONTENT]).action(async (names: string[]) => {
    const folders = names.map((name) => someText(name, 'The folder name'));
    console.log((await import('../commands/check.ts')).check(folders, program.opts<Options>().content));
  });

  // The program reads its own flags wherever they stand, before or after a command.
  for (const flag of [...RUN, ...PRACTICE, SCENE, CONTENT, DATA_DIR, ...DISPLAY]) program.addOption(flag);
  return program.allowExcessArguments().action(async (options: Options) => {
    const [word] = program.args;
    if (word !== undefined) {
      const names = program.commands.map((command) => command.name());
      const hint = didYouMean(word, names) ?? 'Lists take commas and no spaces; --help shows the commands.';
      throw mistake(`There is no command ${quote(word)}.`, hint);
    }
    if (options.scene !== undefined) return (await import('../commands/play.ts')).playScene(options.scene, options);
    const content = loadContent(options.content);
    const forNewRun = needsMorePacks(content, options)
      ? await (await import('../commands/switched-on.ts')).withSwitchedOnPacks(content, options)
      : content;
    return play(startFrom(forNewRun, options), content, options);
  });
}
