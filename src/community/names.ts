import { createHash } from 'node:crypto';
import unhomoglyph from 'unhomoglyph';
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

/** Korean vowels and final consonants that are in no syllable. They have no width, and many terminals show nothing. */
const LOOSE_JAMO = /[\u1160-\u11ff\ud7b0-\ud7ff]/;
/** Every mark but the two that voice a kana, which make another letter. */
const ACCENTS = /(?![\u3099\u309a])\p{M}/gu;
/** With the modifier letters, which are drawn as apostrophes and accents. */
const PUNCTUATION = /[ _.'\u02b9-\u02ff-]/g;

/** A name without its accents, spacing and punctuation. */
export const lettersOf = (name: string): string =>
  name.normalize('NFKD').replace(ACCENTS, '').replace(PUNCTUATION, '').normalize('NFC');

/** What Unicode's confusables data (UTS #39) takes this for, in lower case. It takes I for l, so i goes the same way. */
function skeletonOf(text: string): string {
  const lower = lettersOf(unhomoglyph(text)).toLowerCase();
  return lettersOf(unhomoglyph(lower)).replaceAll('i', 'l');
}

/** Cyrillic т is like no Latin letter, but it is a small T. */
function lookOfLetter(letter: string): string {
  const skeletons = [letter, letter.toUpperCase(), letter.toLowerCase()].map(skeletonOf);
  return skeletons.find((it) => /^[a-z\d]+$/.test(it)) ?? skeletonOf(letter);
}

/**
 * How a name looks as it is, in capitals and in lower case. Two names are too alike if they share one of these. A single
 * look would not do: Greek Ν passes for N and its lower case ν for v, but N does not pass for v.
 */
export function looksOf(name: string): string[] {
  const letters = lettersOf(name);
  const cases = [letters, letters.toUpperCase(), letters.toLowerCase()];
  return [...new Set(cases.map((text) => Array.from(text, lookOfLetter).join('')))];
}

export const areAlike = (one: string, other: string): boolean =>
  looksOf(one).some((look) => looksOf(other).includes(look));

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
  if (LOOSE_JAMO.test(name)) return 'A name may hold Korean vowels and final consonants only in whole syllables.';
  return lettersOf(name) === '' ? 'A name needs a letter or a digit.' : null;
}
