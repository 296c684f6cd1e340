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
          text: 'Enemies count what you play. Each meter over your hand is a tell, as it would stand if you ended the turn now. They notice a full one, and it changes their next move.',
        },
        { term: '●●+○', text: 'the selected card would add a +, or take away a -.' },
        { term: '!Flurry', text: 'it will be noticed. A grey meter brings no reaction next turn.' },
        { term: 'next: 6 → 18', text: "what that enemy's next blow becomes." },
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
          term: 'Attack 12',
          text: 'the total of its hits. Whatever else the move does is written under it. Press Up to look at it in full.',
        },
        {
          term: 'Droids',
          text: "they take one step after each card that you play, and one as your turn ends. A sweep misses one that has ducked. An enemy's distance is its place in the line, or more if it hangs back.",
        },
        {
          term: 'You lose 9 → 4',
          text: 'what ending the turn costs now, and after the selected card.',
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
