import type { Thread } from '../../engine/index.ts';
import type { Detail } from './detail.ts';

/** For a tile, which is too small for an event's picture. The thread takes the event's colour. */
const REELS = {
  loose: { art: ['=====', '|///|_,', '====='], paint: ['wwwww', '', 'wwwww'] },
  wound: { art: ['=====', '|XXX|', '====='], paint: ['wwwww', '', 'wwwww'] },
};

export const threadNews = (isOver: boolean): string =>
  isOver ? 'That is the end of this thread.' : 'This will be remembered in a later run.';

/** Only what the player has done, and the picture of where they last did it. */
export function threadDetail({ name, deeds, latest, isOver }: Thread): Detail {
  const reel = { ...(isOver ? REELS.wound : REELS.loose), colour: latest.link.colour };
  return {
    title: name,
    kind: 'thread',
    text: deeds.map(({ text }) => text).join(' '),
    notes: [{ text: isOver ? 'And that was that.' : 'You have not heard the last of it.' }],
    picture: latest.link,
    icon: reel,
  };
}
