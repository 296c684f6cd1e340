import type { ReactNode } from 'react';
import type { Content } from '../../engine/index.ts';
import { type Note, spokenNote } from '../details/detail.ts';
import { heading, noteLines } from '../details/detail-pane.tsx';
import { KEYWORDS, tellNote } from '../details/glossary.ts';
import { fileTerms, notorietyTerms, openingTerms, rivalTerms } from '../details/grudge-terms.ts';
import { KEYS, keyTable } from '../details/keys.ts';
import { useContent } from '../hooks/use-session.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Reader } from '../widgets/reader.tsx';

function topics(content: Content): [string, Note[]][] {
  const all: [string, Note[]][] = [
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
    ['Openings', openingTerms(content)],
    ['Your File', fileTerms(content)],
    ['Grudges', [...rivalTerms(content), ...notorietyTerms(content)]],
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
          text: "they take one step after each card that you play, and one as your turn ends. A sweep misses one that has ducked. An enemy's distance is its place in the line, or more if it hangs back.",
        },
        {
          term: 'Incoming 14 (-9 HP)',
          text: 'what ending the turn now would bring, and cost. If it differs from the intents, the reason follows.',
        },
      ],
    ],
    ['Keywords', Object.entries(KEYWORDS).map(([term, text]) => ({ term, text }))],
    ['The tells', [...content.tells.keys()].map((tell) => tellNote(content, tell))],
  ];
  return all.filter(([, notes]) => notes.length > 0);
}

export function Help(): ReactNode {
  const content = useContent();
  const paint = usePaint();
  const { back } = useNavigation();
  const sections = (width: number, isAiry: boolean): string[][] => [
    [heading(paint, 'Keys'), ...keyTable(paint, width)],
    ...topics(content).map(([title, notes]) => [
      heading(paint, title),
      ...notes.flatMap((note) => [...(isAiry ? [''] : []), ...noteLines(paint, note, width)]),
    ]),
  ];
  return (
    <Reader
      title="Help"
      sections={sections}
      spoken={() => [
        ...KEYS.map(([key, does]) => `${key}: ${does}.`),
        ...topics(content).flatMap(([title, notes]) => [`${title}.`, ...notes.map(spokenNote)]),
      ]}
      keys={[{ keys: ['?'], hint: ['?', 'close'], run: back }]}
    />
  );
}
