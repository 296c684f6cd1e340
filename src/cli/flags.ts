import { Option } from 'commander';
import {
  BOT_NAMES,
  DECK_STYLES,
  DEFAULT_CHARACTER,
  LINE_LIMIT,
  MAX_NUMBER,
  MAX_RECORDED_ACTIONS,
} from '../../engine/index.ts';
import { DEFAULT_BOT_TIMEOUT, PICTURE_FORMATS } from '../options/options.ts';
import {
  hostAndPort,
  idList,
  idText,
  oneOf,
  type Reader,
  roomNumber,
  seedText,
  someCommand,
  someText,
  wholeNumber,
  windowSize,
} from '../options/values.ts';
import { LIMIT_FLAGS } from '../ssh/limits.ts';

export const MAX_DECK_SIZE = 500;
const MAX_RELICS = 500;

function flag(usage: string, description: string, read?: Reader<unknown>): Option {
  const option = new Option(usage, description);
  return read ? option.argParser((text) => read(text, option.long ?? usage)) : option;
}

function repeatable(usage: string, description: string, read: Reader<string>): Option {
  const option = new Option(usage, description);
  return option.argParser((text, earlier: readonly string[] = []) => [...earlier, read(text, option.long ?? usage)]);
}

export const SEED = flag('--seed <text>', 'the seed, which decides every roll', seedText);

export const RUN = [
  SEED,
  flag('--character <id>', `who to play as (default: ${DEFAULT_CHARACTER})`, idText),
  flag('--notoriety <n>', 'the step of difficulty, from 0 to 10 (default: 0)', wholeNumber(0, MAX_NUMBER)),
];

export const PRACTICE = [
  flag(
    '--fight <ids>',
    'one practice battle: an encounter, or enemies as in dark-acolyte,void-knight',
    idList(LINE_LIMIT, 'enemies'),
  ),
  flag(
    '--deck <ids>',
    'the cards to fight with; strike+ is upgraded, and strike@redacted stamped',
    idList(MAX_DECK_SIZE, 'cards'),
  ),
  flag('--relics <ids>', 'the relics to fight with', idList(MAX_RELICS, 'relics')),
  flag('--hp <n>', 'the HP and maximum HP to fight with', wholeNumber(1, MAX_NUMBER)),
];

export const CONTENT = repeatable(
  '--content <dir>',
  'lay a content pack over the game; repeat it to stack packs',
  someText,
);
export const DATA_DIR = flag('--data-dir <dir>', 'where saves are kept', someText);
export const END_AS_JSON = flag('--json', 'play to the end with no terminal, and print the result');
export const ASCII = flag('--ascii', 'draw with 7-bit characters only');

export const DISPLAY = [
  ASCII,
  flag('--no-color', 'draw without colour'),
  flag('--no-animation', 'show every result at once'),
  flag('--screen-reader', 'write each screen as linear text'),
];

export const SCENE = flag(
  '--scene <scene>',
  'play from a scene, a JSON file or JSON itself; saves nothing, and reloads as files change',
  someCommand,
).conflicts([...RUN, ...PRACTICE].map((option) => option.attributeName()));

export const PICTURE = [
  flag('--size <size>', 'the columns and rows of the window (default: 80x24)', windowSize),
  flag('--format <name>', `one of ${PICTURE_FORMATS.join(', ')}`, oneOf(PICTURE_FORMATS)).default('text'),
  flag('--at <n>', 'draw a replay, after this many actions', wholeNumber(0, MAX_RECORDED_ACTIONS)),
];

export const CAST = [
  flag('--room <n>', 'for a .cast: only this room, counted from 1, or "last"', roomNumber),
  flag('--size <size>', 'for a .cast: its columns and rows (default: 100x30)', windowSize),
];

export const SERVER = [
  flag('--host <address>', 'the address to listen on', someText).default('127.0.0.1'),
  flag('--port <n>', 'the port to listen on', wholeNumber(0, 65_535)).default(2222),
  flag('--public-address <host[:port]>', 'where players are told to connect, if not to this machine', hostAndPort),
  flag('--authorized-keys <file>', 'admit only the public keys in this file', someText),
  flag('--no-watching', 'let nobody watch another player'),
  flag('--no-boards', 'rank no runs, and show no boards'),
  flag('--no-shared-rivals', "let no run meet another player's rival"),
  flag('--no-names', 'show only generated names, and let nobody choose one'),
  flag('--no-matches', 'hold no matches'),
  ...Object.values(LIMIT_FLAGS).map((limit) =>
    flag(`${limit.flag} <n>`, limit.description, wholeNumber(limit.lowest, limit.highest)).default(limit.default),
  ),
];

export const MODERATION = [
  repeatable('--remove-name <name>', 'take a name from whoever has it, and bar it; can be repeated', idText),
  repeatable('--remove-entry <id>', 'take a run off its board; can be repeated', idText),
];

const LEAN = flag('--lean', 'leave the map out of each line, except on the map screen');

export const AGENT = [LEAN, flag('--record <file>', 'write the run as a replay', someText)];

export const BOT = [
  flag('--bot <name>', `who plays: ${BOT_NAMES.join(', ')}`, oneOf(BOT_NAMES)).default('planner'),
  flag('--bot-command <command>', 'a program of yours that plays by the bot protocol', someCommand).conflicts('bot'),
  flag(
    '--bot-timeout <seconds>',
    `how long it may take over each answer (default: ${DEFAULT_BOT_TIMEOUT})`,
    wholeNumber(1, 86_400),
  ),
  LEAN,
];

export const SIMULATOR = [
  flag(
    '--via <ids>',
    'the dungeons to take at forks, as in laundry (default: the bot chooses)',
    idList(10, 'dungeons'),
  ),
  flag('--runs <n>', 'how many runs to play', wholeNumber(1, 1_000_000)).default(100),
  flag('--workers <n>', 'how many runs to play at once (default: one for each core)', wholeNumber(1, 64)),
  flag('--json', 'print the report as one JSON object'),
  flag('--no-memory', 'enemies forget how the bot plays'),
  flag('--ignore-tells', 'the planner gives no thought to tells'),
  flag('--never-bait', 'the planner minds its tells, but never counts on an opening'),
  flag('--never-steer', 'the planner takes its perks blindly, and never forges or lies low'),
  flag('--style <style>', `hold the planner to one of ${DECK_STYLES.join(', ')}`, oneOf(DECK_STYLES)),
];
