import type { ReactNode } from 'react';
import { type CharacterDef, type Content, cardDef, createRun, type RunSetup } from '../../engine/index.ts';
import { Browser } from '../details/browser.tsx';
import { groupCards } from '../details/card-items.ts';
import type { Detail } from '../details/detail.ts';
import { relicDetail } from '../details/things.ts';
import { usePlayer } from '../hooks/use-session.ts';

/** What a character starts with, read from a run begun as it. */
function characterDetail(content: Content, setup: Partial<RunSetup>, character: CharacterDef): Detail {
  const { maxHp, gold, deck, relics } = createRun(content, { ...setup, seed: 'sample', character: character.id }).state;
  const cards = groupCards(content, deck).map(
    ({ card, count }) => `${cardDef(content, card).name}${count > 1 ? ` x${count}` : ''}`,
  );
  return {
    title: character.name,
    kind: `${maxHp} HP, ${gold} gold`,
    text: character.blurb,
    notes: [
      ...relics.map((id) => relicDetail(content, id)).map(({ title, text }) => ({ term: `Relic, ${title}`, text })),
      { term: `Deck of ${deck.length}`, text: `${cards.join(', ')}.` },
    ],
    picture: character,
  };
}

interface CharacterPickerProps {
  readonly setup: Partial<RunSetup>;
  readonly onPick: (character: string) => void;
}

export function CharacterPicker({ setup, onPick }: CharacterPickerProps): ReactNode {
  const { content } = usePlayer().profile;
  const items = [...content.characters.values()].map((character) => ({
    label: character.name,
    detail: () => characterDetail(content, setup, character),
    choose: () => onPick(character.id),
  }));
  return <Browser title="Choose a character" verb="begin" items={items} />;
}
