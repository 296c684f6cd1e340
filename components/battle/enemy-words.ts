import { type Content, type EnemyView, type IntentView, lookUp, memoize } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { countedWords, holdings, intentExtras, intentHeadline, lootWords } from '../details/words.ts';
import type { Paint } from '../theme/palette.ts';
import { INTENT_COLOURS, TELL_COLOUR } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';

/** What an enemy is about to do, the weightiest first, and what it holds. */
export interface EnemyWords {
  readonly headline: string;
  readonly intent: readonly string[];
  readonly held: readonly string[];
}

const extrasOf = memoize((content: Content) => memoize((intent: IntentView) => intentExtras(content, intent)));

function wordsFor({ content, outlook }: Situation, paint: Paint, enemy: EnemyView): EnemyWords {
  const { intent } = enemy;
  const colour = paint[INTENT_COLOURS[intent.type]];
  const opening = intent.opening && outlook.openings.find((it) => it.enemy === enemy.uid);
  return {
    headline: paint.bold(colour(intentHeadline(intent))),
    intent: [
      ...extrasOf(content)(intent).map(colour),
      ...(intent.reason ? [paint[TELL_COLOUR](`! Saw ${lookUp(content.tells, intent.reason).name}`)] : []),
      ...(opening
        ? [
            paint.bold((opening.willBeMet === 'yes' ? paint.green : paint.gold)(opening.text)),
            ...countedWords(opening).map(paint.gold),
          ]
        : []),
    ],
    held: [
      ...(enemy.isMinion ? [paint.grey('Minion')] : []),
      ...holdings(content, paint, enemy),
      ...lootWords(content, enemy).map(paint.gold),
    ],
  };
}

const words = memoize((situation: Situation) =>
  memoize((paint: Paint) => memoize((enemy: EnemyView) => wordsFor(situation, paint, enemy))),
);

/** A layout asks for these in each form that it tries. */
export const enemyWords = (situation: Situation, paint: Paint, enemy: EnemyView): EnemyWords =>
  words(situation)(paint)(enemy);

export const hpText = ({ hp, maxHp }: EnemyView): string => `${hp}/${maxHp}`;

/** The part that is about to go, or is just going, is shaded. */
export const hpBar = (
  paint: Paint,
  { maxHp }: EnemyView,
  width: number,
  [from, to]: readonly [number, number],
): string => bar(paint, paint.red, width, from / maxHp, to / maxHp);
