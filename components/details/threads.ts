import type { Thread } from '../../engine/index.ts';
import type { Detail } from './detail.ts';

export const threadNews = (isOver: boolean): string =>
  isOver ? 'That is the end of this thread.' : 'This will be remembered in a later run.';

/** Only what the player has done, and the picture of where they last did it. */
export function threadDetail({ name, deeds, latest, isOver }: Thread): Detail {
  return {
    title: name,
    kind: 'thread',
    text: deeds.map(({ text }) => text).join(' '),
    notes: [{ text: isOver ? 'And that was that.' : 'You have not heard the last of it.' }],
    picture: latest.link,
  };
}
