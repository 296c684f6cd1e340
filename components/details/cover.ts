import { type Content, lookUp, preparedText, type TellId } from '../../engine/index.ts';
import type { Detail } from './detail.ts';
import { tellNote } from './glossary.ts';

export const coverRule = (tell: string): string =>
  `Bosses prepare for ${tell} and nothing else in your File. You face them with no perks and no reputation, until you blow your cover, which works once a run. A mark on ${tell} ends the story.`;

export function coverDetail(content: Content, tell: TellId): Detail {
  const { name } = lookUp(content.tells, tell);
  const card = content.cards.get(content.tuning.file?.cover?.card ?? '');
  const notes = [
    { term: 'To blow it', text: card ? `Play ${card.name}, which you hold against every boss until you do.` : '' },
    { term: 'To play along', text: tellNote(content, tell).text },
    { term: 'Prepared reaction', text: preparedText(content, tell) },
  ];
  return {
    title: `Cover: ${name}`,
    kind: 'cover story',
    text: coverRule(name),
    notes: notes.filter(({ text }) => text),
    ...(card && { card }),
  };
}
