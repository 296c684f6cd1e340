import { type BattleView, type Content, cardDef, type Forecast, lookUp } from '../../engine/index.ts';
import { chipsOf, droidPlan, intentText, spokenChips } from '../details/words.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import type { Paint } from '../theme/palette.ts';
import type { HeldCard } from './hand.tsx';
import { incomingText } from './player-line.tsx';
import { spokenWatch, type Watch } from './watches.ts';

interface RunContext {
  readonly battle: BattleView;
  readonly forecast: Forecast;
  readonly watches: readonly Watch[];
  readonly cards: readonly HeldCard[];
  readonly selected: number | null;
  readonly aimedAt: number | undefined;
}

/** The whole battle as sentences. */
export function spokenBattle(
  content: Content,
  paint: Paint,
  { battle, forecast, watches, cards, selected, aimedAt }: RunContext,
): string[] {
  const enemies = battle.enemies.map((enemy, place) => {
    const { intent, hp, maxHp, uid, stage, distance } = enemy;
    const why = intent.reason ? ` Reason: ${lookUp(content.tells, intent.reason).name}, so it ${intent.note}.` : '';
    const who = `${uid === aimedAt ? 'Targeted: ' : ''}Enemy ${place + 1}: ${lookUp(content.enemies, enemy.id).name}${stage ? `, ${stage.name}` : ''}`;
    return `${who}, ${hp} of ${maxHp} HP${spokenChips(chipsOf(content, paint, enemy))}, distance ${distance}. Intends ${intent.name}: ${intentText(content, enemy)}${why}`;
  });
  const droids = battle.droids.map(
    (droid) =>
      `Droid: ${lookUp(content.droids, droid.id).name}, ${droid.hp} of ${droid.maxHp} HP, range ${droid.range}. Next: ${droidPlan(droid)}.`,
  );
  const hand = cards.map(({ card, text, isPlayable }, index) => {
    const { name, type, cost } = cardDef(content, card);
    return `${index === selected ? 'Selected: ' : ''}Card ${DIGITS[index]}: ${name}, ${type.toLowerCase()}, ${cost} energy${isPlayable ? '' : ', cannot be played'}. ${text}`;
  });
  const { attackCardsPlayed, skillCardsPlayed } = battle.memory;
  return [
    ...enemies,
    ...droids,
    `They remember: attacks ${attackCardsPlayed}, skills ${skillCardsPlayed}.`,
    ...watches.map(spokenWatch),
    `You: ${battle.energy} energy${spokenChips(chipsOf(content, paint, battle))}. ${incomingText(forecast)}. Draw pile ${battle.draw.length}, discards ${battle.discard.length}.`,
    ...hand,
  ];
}
