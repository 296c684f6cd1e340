import {
  capitalise,
  type DroidView,
  type EnemyView,
  listed,
  lookUp,
  PLAYER,
  spanText,
  type TellId,
  type Warning,
} from '../../engine/index.ts';
import { trialSentences } from './court.ts';
import { costWords, isAlarming, openingWords, responseSentences, tellState } from './outlook-words.ts';
import type { Situation } from './situation.ts';
import {
  droidPlan,
  type Holder,
  heldNames,
  intentWords,
  lootWords,
  multiplierSentence,
  openingSentences,
  preparedWords,
  refitNames,
  stanceSentences,
  sweepSentence,
} from './words.ts';

// What selecting a thing on the stage says, the weightiest first. The eye gets a row of it, and a screen reader all.

type Parts = readonly (string | false | null | undefined)[];

function heldSentence({ content }: Situation, holder: Holder): string | false {
  const held = heldNames(content, holder);
  return held.length > 0 && `${held.join(', ')}.`;
}

/** Why an attack will not deal what its badge says. */
export function changeSentence({ outlook }: Situation, { uid }: EnemyView): string | undefined {
  const { dealt, cause } = outlook.forecast.attacks.find(({ enemy }) => enemy === uid) ?? {};
  return dealt && cause ? `It will deal ${spanText(dealt)}, because ${cause}.` : undefined;
}

function enemyParts(situation: Situation, enemy: EnemyView): Parts {
  const { content, outlook } = situation;
  const { uid, intent, stage, isMinion } = enemy;
  const opening = outlook.openings.find((it) => it.enemy === uid);
  const next = outlook.warnings.filter(isAlarming).flatMap((warning) =>
    situation
      .responsesTo(warning)
      .filter((it) => it.enemy === uid && it.reacts !== 'no')
      .map(
        ({ reacts, text }) =>
          `It ${reacts === 'maybe' ? 'may' : 'will'} notice ${warning.name}, and next turn it ${text}.`,
      ),
  );
  return [
    ...stanceSentences(content, enemy),
    intentWords(content, enemy),
    changeSentence(situation, enemy),
    intent.reason ? `It noticed ${lookUp(content.tells, intent.reason).name}.` : multiplierSentence(intent),
    ...(opening ? openingSentences(opening) : []),
    ...next,
    ...trialSentences(content, enemy),
    heldSentence(situation, enemy),
    enemy.rival?.relic !== undefined && `It has your ${lookUp(content.relics, enemy.rival.relic).name}.`,
    ...lootWords(content, enemy).map((words) => `${words}.`),
    stage !== null && stage.holdsAt > 0 && `This stage holds at ${stage.holdsAt} HP.`,
    isMinion && 'A minion.',
    ...preparedWords(content, enemy).map((words) => `It ${words}.`),
  ];
}

function droidParts({ content }: Situation, droid: DroidView): Parts {
  const refits = refitNames(content, droid);
  return [
    `Next, ${lookUp(content.droids, droid.id).name} ${droidPlan(droid)}.`,
    sweepSentence(droid),
    refits.length > 0 && `${refits.join(', ')}.`,
  ];
}

function tellParts({ content, battle, responsesTo }: Situation, warning: Warning): Parts {
  const responses = responsesTo(warning);
  const { readBy } = warning;
  return [
    `${warning.name} ${tellState(content, warning)}.`,
    ...responseSentences(battle, responses),
    ...openingWords(responses),
    readBy.length > 0 && `It counts for your ${listed(readBy)}.`,
  ];
}

function playerParts(situation: Situation): Parts {
  const { forecast } = situation.outlook;
  return [
    `${capitalise(costWords(forecast))}.`,
    ...forecast.reasons.map((reason) => `${reason}.`),
    heldSentence(situation, situation.battle),
  ];
}

/** `subject` is a fighter's uid or a tell. */
export function subjectWords(situation: Situation, subject: number | TellId): string[] {
  const { battle, outlook } = situation;
  const enemy = battle.enemies.find(({ uid }) => uid === subject);
  const droid = battle.droids.find(({ uid }) => uid === subject);
  const warning = outlook.warnings.find(({ tell }) => tell === subject);
  const parts = [
    ...(subject === PLAYER ? playerParts(situation) : []),
    ...(enemy ? enemyParts(situation, enemy) : []),
    ...(droid ? droidParts(situation, droid) : []),
    ...(warning ? tellParts(situation, warning) : []),
  ];
  return parts.filter((part): part is string => Boolean(part));
}
