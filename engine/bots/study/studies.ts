import { memoize, remembered } from '../../common/helpers.ts';
import { Dice, deriveStream } from '../../common/random.ts';
import { type Content, lookUp } from '../../content/content.ts';
import type { FileState } from '../../state/grudges.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { readCard } from './cards.ts';
import { Sparring } from './sparring.ts';
import { Study } from './study.ts';
import { draftWorth } from './yield.ts';

const USUAL_BOUTS = 12;
const OWN_BOUTS = 4;
const CARDS_OF_A_STYLE = 4;
const OTHER_CARDS = 5;
/** Marks on the habits that are not Known, by the middle of a run. */
const STRAY_MARKS = [2, 2, 1, 1];

/** A run about half way through: the starting deck with some cards of one style and some of any, and a File. */
function usualKit(content: Content, blank: RunState, bout: number): RunState {
  const { pools, tuning } = blank.rules;
  // Each card has a roll of its own, so that a change to one card leaves the other cards' readings nearly alone.
  const pool = pools.cards
    .map((id) => {
      const { style, rarity = 'common' } = lookUp(content.cards, id);
      const roll = new Dice(deriveStream(id, `usual deck ${bout}`)).fraction();
      return { id, style, wait: -Math.log1p(-roll) / Math.sqrt(tuning.rarityWeights[rarity] + 1) };
    })
    .sort((a, b) => a.wait - b.wait);
  const styles = [...new Set(pool.flatMap(({ style }) => style ?? []))].sort();
  const styled = styles.length > 1 ? pool.filter(({ style }) => style === styles[bout % styles.length]) : pool;
  const picks = [...new Set([...styled.slice(0, CARDS_OF_A_STYLE), ...pool])].slice(0, CARDS_OF_A_STYLE + OTHER_CARDS);
  const added = picks.map(({ id }, index): Card => ({ uid: blank.nextUid + index, id, upgraded: false }));
  const deck = [...blank.deck, ...added];
  return {
    ...blank,
    deck,
    nextUid: blank.nextUid + added.length,
    dungeonIndex: 1,
    file: usualFile(content, blank, bout),
  };
}

function usualFile(content: Content, blank: RunState, bout: number): FileState | undefined {
  const { file } = blank.rules.tuning;
  if (!file) return undefined;
  const habits = new Dice(deriveStream('usual file', `${bout}`)).shuffle([...content.tells.keys()]);
  const known = habits.splice(0, Math.min(file.mostKnown, (bout + 1) % 3));
  const stray = habits.slice(0, STRAY_MARKS.length).map((tell, place) => [tell, STRAY_MARKS[place]]);
  return { known, marks: Object.fromEntries([...known.map((tell) => [tell, file.knownAt + 1]), ...stray]) };
}

const usualStudies = memoize((_: Content) => new Map<RunState, Study>());

/** What things do in the decks that runs usually have. Nothing from any real run goes into it, so all runs share it. */
export function usualStudy(content: Content, blank: RunState): Study {
  return remembered(usualStudies(content), blank, () => {
    const kits = Array.from({ length: USUAL_BOUTS }, (_, bout) => usualKit(content, blank, bout));
    return new Study(new Sparring(content), kits);
  });
}

/**
 * What things do in one deck, whose cards are played in the order of what they usually give for their energy. One bout
 * is against the boss ahead, if that is known.
 */
export function ownStudy(
  content: Content,
  usual: Study,
  kit: RunState,
  boss: string | undefined,
  replaced?: Study,
): Study {
  const habit = memoize((card: Card) => {
    const { played, energy, loan } = readCard(usual, card);
    return { liking: draftWorth(played) / (energy + 0.2), isLate: loan !== undefined };
  });
  return new Study(new Sparring(content, habit, boss), Array<RunState>(OWN_BOUTS).fill(kit), usual, replaced);
}
