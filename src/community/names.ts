import { createHash } from 'node:crypto';
import { MAX_NAME_COLUMNS } from '../../components/community.ts';
import { widthOf } from '../../components/theme/text.ts';

const MOODS = `Aggrieved Ashen Bitter Blunt Bold Brisk Brooding Canny Cross Curt Dogged Dour Dusty Frosty Furtive Gloomy
  Grim Gruff Hardy Hasty Haughty Idle Keen Lofty Lucky Meek Miffed Mossy Nimble Patient Peevish Plucky Prickly Prim
  Quiet Ragged Rash Rueful Rusty Shrewd Sly Smug Solemn Sore Spry Stern Stubborn Sullen Surly Tardy Testy Vexed Wary
  Weary Wily Wry`.split(/\s+/);
const CREATURES = `Adder Badger Beetle Bittern Boar Carp Crab Crane Cricket Crow Curlew Dormouse Eel Ferret Finch Gander
  Gannet Goat Grouse Hare Hedgehog Heron Hornet Jackdaw Kestrel Lamprey Limpet Lynx Magpie Marten Mole Moth Mule Newt
  Otter Owl Pike Plover Polecat Raven Rook Shrew Shrike Snail Snipe Stoat Swift Toad Viper Vole Wasp Weasel Weevil Whelk
  Wren Yak`.split(/\s+/);
/** After this many names that were taken, a number is added. */
const PLAIN_ATTEMPTS = 5;

/** The same `source` always gives the same name, and a later `attempt` gives another. */
export function generatedName(source: string, attempt: number): string {
  const hash = createHash('sha256').update(`${source} ${attempt}`).digest();
  const pick = (words: readonly string[], offset: number): string =>
    words[hash.readUInt32BE(offset) % words.length] ?? '';
  if (attempt < PLAIN_ATTEMPTS) return `${pick(MOODS, 0)} ${pick(CREATURES, 4)}`;
  return `${pick(CREATURES, 4)} ${hash.readUInt32BE(8) % 10 ** Math.min(attempt - 2, 9)}`;
}

/** Scripts that run from left to right, and whose widths terminals agree on. */
const SCRIPTS = ['Latin', 'Greek', 'Cyrillic', 'Han', 'Hiragana', 'Katakana', 'Hangul'];
const IN_SCRIPT = SCRIPTS.map((script) => String.raw`\p{Script_Extensions=${script}}`).join('');
const ALLOWED = new RegExp(
  String.raw`^(?:[\d _.'-]|(?!\p{Default_Ignorable_Code_Point})(?=\p{L})[${IN_SCRIPT}])*$`,
  'u',
);

/** Characters that are easily taken for a Latin letter, in either case. */
const LOOK_ALIKES = {
  a: 'аαɑ',
  b: 'вβь',
  c: 'сϲ',
  d: 'ԁ',
  e: 'еε',
  g: 'ɡ',
  h: 'нηһ',
  j: 'јϳ',
  k: 'кκ',
  l: 'i1іιӏǀ',
  m: 'мμ',
  n: 'ν',
  o: '0оο',
  p: 'рρ',
  q: 'ԛ',
  s: 'ѕ',
  t: 'тτ',
  w: 'ԝ',
  x: 'хχ',
  y: 'уυү',
  z: 'ζ',
};
const TAKEN_FOR = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([letter, others]) => [...others].map((other) => [other, letter])),
);

/** What is left of a name without its case, accents, spacing, punctuation and look-alikes. No two names share one. */
export function lookOf(name: string): string {
  const bare = name
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return Array.from(bare, (character) => TAKEN_FOR.get(character) ?? character)
    .join('')
    .normalize('NFC');
}

/** One spelling for each way of typing the same name. */
export const tidyName = (text: string): string =>
  text.normalize('NFKC').replaceAll('’', "'").replace(/ +/g, ' ').replace(/^ | $/g, '');

/** Why a tidy name is no name, if it is not. */
export function faultOfName(name: string): string | null {
  if (name.length > 4 * MAX_NAME_COLUMNS || widthOf(name) > MAX_NAME_COLUMNS) {
    return `A name is at most ${MAX_NAME_COLUMNS} columns wide.`;
  }
  if (!ALLOWED.test(name)) {
    return "A name may hold digits, spaces, - _ . ' and Latin, Greek, Cyrillic, Chinese, Japanese or Korean letters.";
  }
  return lookOf(name) === '' ? 'A name needs a letter or a digit.' : null;
}
