import type { ReactNode } from 'react';
import type { Content } from '../../engine/index.ts';
import type { Note } from '../details/detail.ts';
import { noteLines } from '../details/detail-pane.tsx';
import { KEYWORDS, tellNote } from '../details/glossary.ts';
import { useContent } from '../hooks/use-session.ts';
import { bodyOf, useSize } from '../hooks/use-size.ts';
import { sized } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Reader } from '../widgets/reader.tsx';

const KEYS = [
  ['Arrows, hjkl', 'move'],
  ['Enter, Space', 'confirm'],
  ['1-9, 0', 'pick a card or choice'],
  ['Esc', 'go back, or pause'],
  ['Q, Ctrl+C', 'save and quit'],
  ['Mouse', 'click and scroll'],
  ['?', 'this help'],
  ['E, Tab', 'end the turn'],
  ['U', 'take back a card'],
  ['P', 'use a potion'],
  ['I', 'inspect anything'],
  ['D, V', 'deck, piles'],
  ['M, G', 'map, log'],
  ['A', 'achievements'],
] as const;

function topics(content: Content): [string, Note[]][] {
  return [
    [
      'They remember',
      [
        {
          text: 'Enemies count what you play. A habit that they can use against you is a tell. What you do this turn shapes their moves next turn, and the panel shows the tells that they watch, as they would stand if you ended the turn now.',
        },
        { term: 'A tell marked !', text: 'they will see it, and react.' },
        { term: 'A tell marked ?', text: 'the selected card would show it.' },
        {
          term: '● ● + ○',
          text: 'a tell shows when its pips are full. The selected card would add a +, or take away a -.',
        },
      ],
    ],
    [
      'Battle',
      [
        {
          text: 'Each turn you draw a hand and spend energy to play from it. An enemy always does what it shows above its head, and the number there includes every modifier.',
        },
        {
          term: 'ATTACK 6x2',
          text: 'two hits of 6. Whatever else the move does is written with it.',
        },
        {
          term: 'Droids',
          text: "they take one step after each card that you play, and one as your turn ends. An enemy's distance is its place in the line, or more if it hangs back.",
        },
        {
          term: 'Incoming 14 (-9 HP)',
          text: 'what ending the turn now would bring, and cost. If it differs from the intents, the reason follows.',
        },
        ...Object.entries(KEYWORDS).map(([term, text]) => ({ term, text })),
      ],
    ],
    ['The tells', [...content.tells.keys()].map((tell) => tellNote(content, tell))],
  ];
}

export function Help(): ReactNode {
  const content = useContent();
  const paint = usePaint();
  const { back } = useNavigation();
  const width = Math.min(bodyOf(useSize()).width - 2, 100);
  const heading = (text: string): string => paint.bold(paint.blue(text));
  const keys = KEYS.map(([key, does], index) => paint.bold(sized(key, index < KEYS.length / 2 ? 14 : 8)) + does);
  const half = keys.length / 2;
  const rest = topics(content).flatMap(([title, notes]) => [
    '',
    heading(title),
    ...notes.flatMap((note) => noteLines(paint, note, width)),
  ]);
  return (
    <Reader
      title="Help"
      lines={[heading('Keys'), ...keys.slice(0, half).map((line, row) => sized(line, 42) + keys[half + row]), ...rest]}
      spoken={[...KEYS.map(([key, does]) => `${key}: ${does}.`), ...rest]}
      keys={[{ keys: ['?'], run: back }]}
    />
  );
}
