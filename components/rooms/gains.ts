import {
  cardDef,
  cardText,
  depthsOn,
  depthText,
  type Gain,
  gainSentence,
  lookUp,
  perkOf,
  perkText,
  potionText,
  relicText,
  reputationText,
  stampText,
} from '../../engine/index.ts';
import { forgottenText, knownWords, nearness, whoPrepares } from '../details/habits.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { useLesson } from '../game/use-lesson.ts';
import type { Paint } from '../theme/palette.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';

/** What a gain means, where its name does not say. */
export function explain({ content, run }: Game, gain: Gain): string {
  if (gain.type === 'marksChanged') return gain.amount > 0 ? nearness(content, run, gain.tell) : '';
  if (gain.type === 'gossipChanged') return gain.tell ? 'The next fight comes prepared for it.' : '';
  if (gain.type === 'habitForgotten') return forgottenText(content, run, gain.tell);
  if (gain.type === 'habitKnown') return knownWords(content, run, gain.tell);
  if (gain.type === 'reputationGained') return reputationText(content, lookUp(content.reputations, gain.reputation));
  if (gain.type === 'perkDeepened') {
    const stacks = perkOf(content, run, gain.tell)?.stacks ?? 1;
    const price = depthText(content, depthsOn(content, content.tuning, gain.tell), stacks - 2);
    return `${perkText(content, gain.perk, stacks)} ${price}`;
  }
  if (gain.type === 'relicGained') return relicText(content, lookUp(content.relics, gain.id));
  if (gain.type === 'potionGained') return potionText(content, lookUp(content.potions, gain.id));
  if (gain.type === 'cardStamped') return stampText(content, lookUp(content.stamps, gain.card.stamp ?? ''));
  if (gain.type !== 'cardGained' && gain.type !== 'cardUpgraded') return '';
  const card = cardDef(content, gain.card);
  return `${card.unplayable ? '' : `Costs ${card.cost}. `}${cardText(content, card)}`;
}

/** A paragraph for each thing gained or lost, saying what a new one does. */
export function gainParagraphs(game: Game, paint: Paint, gains: readonly Gain[]): string[] {
  return gains.map((gain) => {
    const brush =
      paint[
        'tell' in gain || 'reputation' in gain ? TELL_COLOUR : 'amount' in gain && gain.amount < 0 ? 'red' : 'gold'
      ];
    return `${brush(gainSentence(game.content, gain))} ${explain(game, gain)}`.trimEnd();
  });
}

/** A line to follow the gains, the first time that they hold a mark, and the first time that one makes a tell Known. */
export function useFileLesson(gains: readonly Gain[]): string[] {
  const { run } = useGame();
  const paint = usePaint();
  const isKnown = gains.some(({ type }) => type === 'habitKnown');
  const isMarked = gains.some((gain) => gain.type === 'marksChanged' && gain.amount > 0);
  const lesson = isKnown
    ? `Build on the perk, but ${whoPrepares(run.rules)} come prepared. Lie low to shed it.`
    : 'Each win marks the tell that you leaned on most. F opens your File.';
  return useLesson(isKnown ? 'known' : 'file', isKnown || isMarked) ? [paint.green(lesson)] : [];
}
