import type { Start } from '../../components/app-props.ts';
import {
  actsOf,
  type Content,
  didYouMean,
  flawInCopy,
  highestNotoriety,
  listed,
  lookUp,
  quote,
  type RunSetup,
  STANDARD_MODE,
} from '../../engine/index.ts';
import type { RunOptions } from './options.ts';
import { mistake } from './values.ts';

export function checkCharacter({ characters }: Content, id: string, flag: string): void {
  if (characters.has(id)) return;
  const choices = `Choose from: ${[...characters.keys()].join(', ')}.`;
  throw mistake(`${flag}: there is no character ${quote(id)}.`, didYouMean(id, characters.keys()), choices);
}

export function checkNotoriety(content: Content, level: number, flag: string): void {
  const highest = highestNotoriety(content);
  if (level > highest) throw mistake(`${flag}: there is no level ${level}. The highest is ${highest}.`);
}

function checkFight({ enemies, encounters }: Content, ids: readonly string[]): void {
  const unknown = ids.find((id) => !enemies.has(id));
  if (unknown === undefined) return;
  if (!encounters.has(unknown)) {
    const hint = didYouMean(unknown, [...enemies.keys(), ...encounters.keys()]);
    throw mistake(`--fight: there is no enemy or encounter ${quote(unknown)}.`, hint);
  }
  if (ids.length > 1) throw mistake(`--fight: ${quote(unknown)} is a whole encounter, so give it alone.`);
}

function checkDeck(content: Content, deck: readonly string[]): void {
  for (const entry of deck) {
    const flaw = flawInCopy(content, entry);
    if (flaw) throw mistake(`--deck: ${flaw.message.replace(/^T/, 't')}`, flaw.suggestion);
  }
}

function checkRelics({ relics }: Content, ids: readonly string[]): void {
  for (const [index, id] of ids.entries()) {
    if (!relics.has(id)) throw mistake(`--relics: there is no relic ${quote(id)}.`, didYouMean(id, relics.keys()));
    if (ids.indexOf(id) < index) throw mistake(`--relics: ${quote(id)} is given twice, and a run holds one of each.`);
  }
}

function checkVia(content: Content, ids: readonly string[]): void {
  const acts = actsOf(content, lookUp(content.modes, STANDARD_MODE));
  const known = acts.flat();
  const stray = ids.find((id) => !known.includes(id));
  if (stray) throw mistake(`--via: no run goes through ${quote(stray)}.`, `Choose from: ${known.join(', ')}.`);
  const clash = acts.map((act) => act.filter((id) => ids.includes(id))).find(({ length }) => length > 1);
  if (clash) throw mistake(`--via: a run goes through only one of ${listed(clash.map(quote))}.`);
}

/** Checks the ids in the flags, which can be done only once the content is loaded. */
export function setupFrom(content: Content, options: RunOptions): Partial<RunSetup> {
  const { seed, character, notoriety, via, fight, deck, relics, hp } = options;
  if (character) checkCharacter(content, character, '--character');
  checkNotoriety(content, notoriety ?? 0, '--notoriety');
  if (via) checkVia(content, via);
  checkFight(content, fight ?? []);
  checkDeck(content, deck ?? []);
  checkRelics(content, relics ?? []);
  const given = Object.entries({ seed, character, notoriety, via, fight, deck, relics, hp }).filter(
    ([, value]) => value,
  );
  return Object.fromEntries(given);
}

/** Whether a new run asks for what only a pack that is switched on could give it. Practice has no such packs. */
export const needsMorePacks = (content: Content, { fight, character, notoriety = 0 }: RunOptions): boolean =>
  !fight && ((character !== undefined && !content.characters.has(character)) || notoriety > highestNotoriety(content));

export function startFrom(content: Content, options: RunOptions): Start {
  const setup = setupFrom(content, options);
  if (setup.fight) return { screen: 'practice', setup };
  const stray = ['deck', 'relics', 'hp'].find((name) => name in setup);
  if (stray) throw mistake(`--${stray} sets up a practice battle. Add --fight, as in --fight dark-acolyte.`);
  return setup.seed || setup.character || setup.notoriety ? { screen: 'run', setup } : { screen: 'title' };
}
