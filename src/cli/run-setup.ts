import type { Start } from '../../components/app-props.ts';
import { type Content, didYouMean, quote, type RunSetup } from '../../engine/index.ts';
import type { RunOptions } from '../commands/options.ts';
import { mistake } from './values.ts';

/** Checks the ids in the flags, which can be done only once the content is loaded. */
export function setupFrom(content: Content, { seed, fight, deck, hp }: RunOptions): Partial<RunSetup> {
  for (const id of fight ?? []) {
    if (content.enemies.has(id)) continue;
    throw mistake(`--fight: there is no enemy ${quote(id)}.`, didYouMean(id, content.enemies.keys()));
  }
  for (const entry of deck ?? []) {
    const id = entry.replace(/\+$/, '');
    const card = content.cards.get(id);
    if (!card) throw mistake(`--deck: there is no card ${quote(id)}.`, didYouMean(id, content.cards.keys()));
    if (id !== entry && !card.upgrade) throw mistake(`--deck: the card ${quote(id)} has no upgrade.`);
  }
  return { ...(seed && { seed }), ...(fight && { fight }), ...(deck && { deck }), ...(hp && { hp }) };
}

export function startFrom(content: Content, options: RunOptions): Start {
  const setup = setupFrom(content, options);
  if (setup.fight) return { screen: 'practice', setup };
  if (setup.deck || setup.hp) {
    throw mistake(
      `${setup.deck ? '--deck' : '--hp'} sets up a practice battle. Add --fight, as in --fight dark-acolyte.`,
    );
  }
  return setup.seed ? { screen: 'run', setup } : { screen: 'title' };
}
