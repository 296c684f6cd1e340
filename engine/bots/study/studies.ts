import { memoize, remembered } from '../../common/helpers.ts';
import { Dice, deriveStream } from '../../common/random.ts';
import { type Content, lookUp } from '../../content/content.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { WEIGHTS } from '../weights.ts';
import { readCard } from './cards.ts';
import { Sparring } from './sparring.ts';
import { Study } from './study.ts';
import { worthOf } from './yield.ts';

const USUAL_BOUTS = 8;
const OWN_BOUTS = 4;
const CARDS_OF_A_STYLE = 4;
const OTHER_CARDS = 4;

/** The starting deck, with some cards of one style and some of any. */
function usualKit(content: Content, blank: RunState, bout: number): RunState {
  const pool = new Dice(deriveStream('usual deck', `${bout}`)).shuffle(blank.rules.pools.cards);
  const styles = [...new Set(blank.rules.pools.cards.map((id) => lookUp(content.cards, id).style))];
  const styled = pool.filter((id) => lookUp(content.cards, id).style === styles[bout % styles.length]);
  const ids = [...styled.slice(0, CARDS_OF_A_STYLE), ...pool.slice(-OTHER_CARDS)];
  const added = ids.map((id, index): Card => ({ uid: blank.nextUid + index, id, upgraded: false }));
  return { ...blank, deck: [...blank.deck, ...added], nextUid: blank.nextUid + added.length, dungeonIndex: 1 };
}

const usualStudies = memoize((_: Content) => new Map<RunState, Study>());

/** What things do in the decks that runs usually have. Nothing from any real run goes into it, so all runs share it. */
export function usualStudy(content: Content, blank: RunState): Study {
  return remembered(usualStudies(content), blank, () => {
    const kits = Array.from({ length: USUAL_BOUTS }, (_, bout) => usualKit(content, blank, bout));
    return new Study(new Sparring(content, () => 1), kits);
  });
}

/** What things do in one deck, whose cards are played in the order of what they usually give for their energy. */
export function ownStudy(content: Content, usual: Study, kit: RunState): Study {
  const liking = (card: Card): number => {
    const { played, energy } = readCard(usual, card);
    return Math.max(0.01, worthOf(played, WEIGHTS.draftDamage)) / (energy + 0.2);
  };
  return new Study(new Sparring(content, liking), Array<RunState>(OWN_BOUTS).fill(kit), usual);
}
