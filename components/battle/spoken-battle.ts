import { lookUp, PLAYER, sentences } from '../../engine/index.ts';
import { spokenNote } from '../details/detail.ts';
import { stampNotes } from '../details/glossary.ts';
import { liveTells } from '../details/outlook-words.ts';
import { type HeldCard, OPTION, textAgainst } from '../details/situation.ts';
import { subjectWords } from '../details/subject-words.ts';
import { choiceWords, fullName, leadingWords } from '../details/words.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { SELECTED } from '../widgets/print.tsx';
import type { Board, Subject } from './board-props.ts';

function cardLine({ situation: { content, battle, row, hand }, target }: Board, card: HeldCard, index: number): string {
  const { def, price, isPlayable } = card;
  const cost = !def.unplayable && `${def.cost} energy${price ? ` and ${price}` : ''}`;
  const bar = !isPlayable && (battle.choice ? 'cannot be picked' : 'cannot be played');
  const ofOption = battle.choice?.options[index]?.droid ? [def.name] : [];
  const facts = def.id === OPTION ? ofOption : [def.name, def.type.toLowerCase(), cost, bar].filter(Boolean);
  return sentences([
    `${row === hand ? 'Card' : 'Choice'} ${DIGITS[index]}:`,
    facts.length > 0 && `${facts.join(', ')}.`,
    textAgainst(card, target),
    ...stampNotes(content, def).map(spokenNote),
  ]);
}

/**
 * The battle as sentences: for each thing, its numbers and then the words that selecting it gives the eye. The cursor has a line of
 * its own, so that moving it changes little else.
 */
export function spokenBattle(board: Board, preview: readonly string[] = []): string[] {
  const { situation, selected, target, isAiming, lookingAt } = board;
  const { content, view, battle, outlook, row } = situation;
  const lines = new Map<Subject, string>();
  const say = (subject: Subject, lead: string | false): void => {
    lines.set(subject, sentences([lead, ...subjectWords(situation, subject)]));
  };
  const headings = battle.enemies.map((enemy, place) => {
    const { hp, maxHp, stage, distance } = enemy;
    // Distance matters only to a droid's range.
    const far = battle.droids.length > 0 && `distance ${distance}`;
    return `Enemy ${place + 1}: ${[fullName(enemy), stage?.name, `${hp} of ${maxHp} HP`, far].filter(Boolean).join(', ')}.`;
  });
  for (const [place, { uid }] of battle.enemies.entries()) say(uid, headings[place] ?? false);
  for (const { uid, id, hp, maxHp, range } of battle.droids)
    say(uid, `Droid: ${lookUp(content.droids, id).name}, ${hp} of ${maxHp} HP, range ${range}.`);
  for (const { tell } of liveTells(outlook)) say(tell, false);
  say(PLAYER, `You: ${view.player.hp} of ${view.player.maxHp} HP, ${battle.energy} energy.`);

  const cards = row.map((card, index) => cardLine(board, card, index));
  const aimedAt = isAiming ? headings[battle.enemies.findIndex(({ uid }) => uid === target)] : undefined;
  const selection = aimedAt ?? (lookingAt === undefined ? cards[selected ?? -1] : lines.get(lookingAt));
  return [
    ...lines.values(),
    sentences([`Draw pile ${battle.draw.length}, discards ${battle.discard.length}.`, leadingWords(content, battle)]),
    choiceWords(content, battle),
    ...cards,
    selection && SELECTED + selection,
    selection && lookingAt === undefined && preview.length > 0 && `Preview: ${preview.join(' ').replaceAll('→', 'to')}`,
  ].filter((line): line is string => Boolean(line));
}
