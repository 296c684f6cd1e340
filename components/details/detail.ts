import type { CardDef, Picture } from '../../engine/index.ts';

export interface Note {
  readonly term?: string;
  readonly text: string;
}

/** All that can be said of one thing, for whichever screen explains it. */
export interface Detail {
  readonly title: string;
  /** What sort of thing it is. */
  readonly kind: string;
  readonly text: string;
  /** Takes the text's place on a tile. */
  readonly caption?: string | undefined;
  readonly notes?: readonly Note[];
  /** Notes under headings, for a thing with much to say. */
  readonly sections?: readonly { readonly title: string; readonly notes: readonly Note[] }[];
  readonly card?: CardDef;
  /** The status that the card takes besides energy. */
  readonly price?: string | undefined;
  readonly picture?: Picture | undefined;
  /** Where its figure stands. */
  readonly dungeon?: string | undefined;
  /** A relic's or a potion's picture. */
  readonly icon?: Picture | undefined;
}

export const spokenNote = ({ term, text }: Note): string => (term ? `${term}: ${text}` : text);

export function spokenDetail({ title, kind, text, notes = [], sections = [] }: Detail): string[] {
  return [
    `${title}, ${kind}. ${text}`,
    ...notes.map(spokenNote),
    ...sections.flatMap((section) => [`${section.title}.`, ...section.notes.map(spokenNote)]),
  ];
}
