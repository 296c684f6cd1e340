import type { ReactNode } from 'react';
import { type Card, plural } from '../../engine/index.ts';
import type { LogLine } from '../animation/log.ts';
import { Browser } from '../details/browser.tsx';
import { cardItem, cardNames, groupCards, makeUpPanel } from '../details/card-items.ts';
import { heading } from '../details/detail-pane.tsx';
import { hostOf, PORTRAIT, Portrait } from '../details/portrait.tsx';
import { useGame } from '../game/game-context.ts';
import { usePresentedState } from '../hooks/use-presented.ts';
import { bodyOf, useSize } from '../hooks/use-size.ts';
import { flow } from '../theme/flow.ts';
import { hanging } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import type { Panel } from '../widgets/panels.ts';
import { NARROWEST_COLUMN, Reader } from '../widgets/reader.tsx';
import { divide } from '../widgets/regions.ts';

export function Deck(): ReactNode {
  const { content, view } = useGame();
  const paint = usePaint();
  const { back } = useNavigation();
  const { deck } = view.player;
  const items = groupCards(content, deck).map((group) => cardItem(content, paint, group));
  return (
    <Browser
      tiles="cards"
      isSearchable
      host={hostOf(content, view)}
      title="Your deck"
      aside={plural(deck.length, 'card')}
      items={items}
      panels={[makeUpPanel(content, paint, deck)]}
      keys={[{ keys: ['d'], run: back }]}
    />
  );
}

export function Piles(): ReactNode {
  const { content, view } = useGame();
  const paint = usePaint();
  const [shown, setShown] = usePresentedState('pile', 0);
  const piles: [string, readonly Card[]][] = [
    ['Draw pile', view.battle?.draw ?? []],
    ['Discards', view.battle?.discard ?? []],
    ['Exhausted', view.battle?.exhausted ?? []],
  ];
  const [title, cards] = piles[shown] ?? ['', []];
  return (
    <Browser
      key={shown}
      tiles="cards"
      isSearchable
      host={hostOf(content, view)}
      title={shown === 0 ? `${title}, by name` : title}
      aside={piles.map(([name, { length }]) => `${name} ${length}`).join('   ')}
      items={groupCards(content, cards).map((group) => cardItem(content, paint, group))}
      panels={[
        ...piles.toSpliced(shown, 1).map(
          ([name, others]): Panel => ({
            title: name,
            wordings: (width) => [cardNames(content, paint, others, width)],
          }),
        ),
        makeUpPanel(content, paint, cards),
      ]}
      whenEmpty="No cards."
      keys={[
        { keys: ['v'], hint: ['V', 'next pile'], run: () => setShown((shown + 1) % piles.length) },
        {
          keys: ['left', 'right'],
          run: (key) => setShown((shown + (key === 'right' ? 1 : piles.length - 1)) % piles.length),
        },
      ]}
    />
  );
}

/** Starts a new run of lines at each one that `opens`. */
function runsOf(lines: readonly LogLine[], opens: (line: LogLine) => boolean | undefined): LogLine[][] {
  const runs: LogLine[][] = [];
  for (const line of lines) {
    if (runs.length === 0 || opens(line)) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs;
}

/** Turn by turn, with what came of each play or move set after it, or under it where there is room. */
export function BattleLog(): ReactNode {
  const { log, content, view } = useGame();
  const paint = usePaint();
  const { back } = useNavigation();
  const playLines = (play: readonly LogLine[], width: number, isAiry: boolean): string[] => {
    const phrases = play.map(({ text, colour, opensTurn }) =>
      opensTurn ? heading(paint, text) : paint[colour ?? 'plain'](text),
    );
    const lines = isAiry ? phrases : flow(phrases, width - 2, ' ');
    return lines.flatMap((line, row) => hanging(row === 0 ? '' : '  ', line, width));
  };
  const turns = runsOf(log, ({ opensTurn }) => opensTurn).map((turn) => runsOf(turn, ({ opensRow }) => opensRow));
  const sections = (width: number, isAiry: boolean): string[][] =>
    turns.map((plays) => plays.flatMap((play) => playLines(play, width, isAiry)));
  // The words at their longest, in one narrow column. The hero stands in what they leave.
  const { scene } = divide(bodyOf(useSize()), 'rows', {
    words: { needs: sections(NARROWEST_COLUMN, true).flat().length + turns.length },
    scene: { art: PORTRAIT.height, grows: Infinity },
  });
  return (
    <>
      <Reader
        title="Log"
        sections={sections}
        spoken={() => turns.flat().map((play) => play.map(({ text }) => text).join(' '))}
        startsAtEnd
        keys={[{ keys: ['g'], run: back }]}
      />
      {scene.has.art && <Portrait area={scene} {...hostOf(content, view)} />}
    </>
  );
}
