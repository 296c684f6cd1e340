import { lookUp, sentences } from '../../engine/index.ts';
import { consequences, incomingText, openingWords, warningLead, warningSentence } from '../details/outlook-words.ts';
import { OPTION, type Situation, textAgainst } from '../details/situation.ts';
import {
  choiceWords,
  droidPlan,
  fullName,
  holdings,
  intentText,
  leadingWords,
  lootWords,
  multiplierSentence,
  openingSentences,
  preparedWords,
  refitNames,
  sweepSentence,
} from '../details/words.ts';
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
  const { content, battle, outlook, hand, row } = situation;
  const enemies = battle.enemies.map((enemy, place) => {
    const { intent, hp, maxHp, uid, stage, distance } = enemy;
    const facts = [
      fullName(enemy),
      stage?.name,
      enemy.isMinion && 'a minion',
      `${hp} of ${maxHp} HP`,
      ...holdings(content, paint, enemy),
      ...lootWords(content, enemy),
    ];
    const opening = outlook.openings.find((it) => it.enemy === uid);
    return sentences([
      `Enemy ${place + 1}: ${facts.filter(Boolean).join(', ')}, distance ${distance}.`,
      `Intends ${intent.name}: ${intentText(content, enemy)}`,
      !intent.reason && multiplierSentence(intent),
      intent.reason && `Reason: ${lookUp(content.tells, intent.reason).name}, so it ${intent.note}.`,
      ...(opening ? openingSentences(enemy, opening) : []),
      ...preparedWords(content, enemy).map((words) => `It ${words}.`),
    ]);
  });
  const droids = battle.droids.map((droid) =>
    sentences([
      `Droid: ${lookUp(content.droids, droid.id).name}, ${droid.hp} of ${droid.maxHp} HP, range ${droid.range}.`,
      droid.refits.length > 0 && `Refits: ${refitNames(content, droid).join(', ')}.`,
      `Next: ${droidPlan(droid)}.`,
      sweepSentence(droid),
    ]),
  );
  const tells = outlook.warnings.map((warning) =>
    sentences([
      `${warning.name}. ${warningSentence(warningLead(content, warning), consequences(warning))}.`,
      ...openingWords(warning),
    ]),
  );
  const noun = row === hand ? 'Card' : 'Choice';
  const cards = row.map((card, index) => {
    const { def, price, isPlayable } = card;
    const cost = !def.unplayable && `${def.cost} energy${price ? ` and ${price}` : ''}`;
    const bar = !isPlayable && (battle.choice ? 'cannot be picked' : 'cannot be played');
    const facts =
      def.id === OPTION
        ? battle.choice?.options[index]?.droid
          ? [def.name]
          : []
        : [def.name, def.type.toLowerCase(), cost, bar].filter(Boolean);
    return sentences([
      `${noun} ${DIGITS[index]}:`,
      facts.length > 0 && `${facts.join(', ')}.`,
      textAgainst(card, target),
    ]);
  });
  const aimedPlace = battle.enemies.findIndex(({ uid }) => uid === aimedAt);
  const aimed = battle.enemies[aimedPlace];
  const selection = aimed ? `Enemy ${aimedPlace + 1}: ${fullName(aimed)}, ${aimed.hp} HP.` : cards[selected ?? -1];
  const { forecast } = outlook;
  const question = choiceWords(content, battle);
  return [
    ...enemies,
    ...droids,
    tells.length > 0 ? 'They remember:' : 'Nobody here watches your habits.',
    ...tells,
    ...leadingWords(content, battle).slice(0, 1),
    `You: ${[`${battle.energy} energy`, ...holdings(content, paint, battle)].join(', ')}. Draw pile ${battle.draw.length}, discards ${battle.discard.length}.`,
    `${[incomingText(forecast), ...forecast.reasons].join(', ')}.`,
    ...(question ? [question] : []),
    ...cards,
    ...(selection ? [SELECTED + selection] : []),
  ];
}
