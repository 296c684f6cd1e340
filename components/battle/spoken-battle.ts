import { lookUp, sentences } from '../../engine/index.ts';
import { consequences, incomingText, warningLead, warningSentence } from '../details/outlook-words.ts';
import { type Situation, textAgainst } from '../details/situation.ts';
import { droidPlan, fullName, holdings, intentText, leadingWords, lootWords } from '../details/words.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import type { Paint } from '../theme/palette.ts';
import { SELECTED } from '../widgets/print.tsx';

interface Cursor {
  readonly selected: number | null;
  readonly target: number | undefined;
  readonly aimedAt: number | undefined;
}

/** The whole battle as sentences. The cursor has a line of its own, so that moving it changes little else. */
export function spokenBattle(situation: Situation, paint: Paint, { selected, target, aimedAt }: Cursor): string[] {
  const { content, battle, outlook, hand } = situation;
  const enemies = battle.enemies.map((enemy, place) => {
    const { intent, hp, maxHp, uid, stage, distance } = enemy;
    const facts = [
      fullName(enemy),
      stage?.name,
      `${hp} of ${maxHp} HP`,
      ...holdings(content, paint, enemy),
      ...lootWords(content, enemy),
    ];
    const opening = outlook.openings.find((it) => it.enemy === uid);
    return sentences([
      `Enemy ${place + 1}: ${facts.filter(Boolean).join(', ')}, distance ${distance}.`,
      `Intends ${intent.name}: ${intentText(content, enemy)}`,
      intent.reason && `Reason: ${lookUp(content.tells, intent.reason).name}, so it ${intent.note}.`,
      opening && `${opening.text}.`,
    ]);
  });
  const droids = battle.droids.map(
    (droid) =>
      `Droid: ${lookUp(content.droids, droid.id).name}, ${droid.hp} of ${droid.maxHp} HP, range ${droid.range}. Next: ${droidPlan(droid)}.`,
  );
  const tells = outlook.warnings.map(
    (warning) => `${warning.name}. ${warningSentence(warningLead(content, warning), consequences(warning))}.`,
  );
  const cards = hand.map((card, index) => {
    const { name, type, cost } = card.def;
    return `Card ${DIGITS[index]}: ${name}, ${type.toLowerCase()}, ${cost} energy${card.isPlayable ? '' : ', cannot be played'}. ${textAgainst(card, target)}`;
  });
  const aimedPlace = battle.enemies.findIndex(({ uid }) => uid === aimedAt);
  const aimed = battle.enemies[aimedPlace];
  const selection = aimed ? `Enemy ${aimedPlace + 1}: ${fullName(aimed)}, ${aimed.hp} HP.` : cards[selected ?? -1];
  const { forecast } = outlook;
  return [
    ...enemies,
    ...droids,
    tells.length > 0 ? 'They remember:' : 'Nobody here watches your habits.',
    ...tells,
    ...leadingWords(content, battle).slice(0, 1),
    `You: ${[`${battle.energy} energy`, ...holdings(content, paint, battle)].join(', ')}. Draw pile ${battle.draw.length}, discards ${battle.discard.length}.`,
    `${[incomingText(forecast), ...forecast.reasons].join(', ')}.`,
    ...cards,
    ...(selection ? [SELECTED + selection] : []),
  ];
}
