import {
  type Action,
  type Content,
  consequenceText,
  type DroidView,
  droidText,
  type EnemyView,
  legalActions,
  lookUp,
  PLAYER,
  patternText,
  type Reason,
  relicsBending,
  relicText,
  sentences,
  statusText,
  tellRule,
  tellsIn,
  type Warning,
} from '../../engine/index.ts';
import { comingSentence, trialSentences } from './court.ts';
import type { Detail, Note } from './detail.ts';
import { glossaryFor, KEYWORDS } from './glossary.ts';
import { blowSum, enemyNames, incomingText, markWords, openingWords } from './outlook-words.ts';
import { enemyFigure, fightingNotes } from './rivals.ts';
import { type HeldCard, type Situation, textAgainst } from './situation.ts';
import { changeSentence, subjectWords } from './subject-words.ts';
import { cardDetail } from './things.ts';
import {
  droidPlan,
  fullName,
  type Holder,
  intentText,
  leadingWords,
  lootWords,
  MINION_RULE,
  multiplierSentence,
  openingSentences,
  preparedWords,
  statusName,
  sweepSentence,
  timesText,
} from './words.ts';

function heldNotes(content: Content, { block, armour, statuses }: Holder, holder: 'player' | 'enemy'): Note[] {
  return [
    ...(block > 0 ? [{ term: `Block ${block}`, text: KEYWORDS.Block }] : []),
    ...(armour > 0 ? [{ term: `Armour ${armour}`, text: KEYWORDS.Armour }] : []),
    ...statuses.map(({ id, stacks, copies }) => {
      const status = lookUp(content.statuses, id);
      return {
        term: statusName(content, { id: status.id, stacks }),
        text: statusText(content, status, holder, stacks, copies),
      };
    }),
  ];
}

function reactionNote({ content, board, battle }: Situation, { id, maxHp }: EnemyView, { tell, note }: Reason): Note {
  const scale = { maxHp, factor: battle.openingFactor };
  const reaction = consequenceText(content, lookUp(content.enemies, id), tell, note, scale);
  return {
    term: `Looks for ${lookUp(content.tells, tell).name}`,
    text: `${tellRule(tellsIn(board), content.tuning, tell)} It ${note}. ${reaction}`,
  };
}

export function enemyInBattle(situation: Situation, enemy: EnemyView): Detail {
  const { content, outlook } = situation;
  const def = lookUp(content.enemies, enemy.id);
  const { intent, stage } = enemy;
  const name = fullName(enemy);
  const opening = outlook.openings.find((it) => it.enemy === enemy.uid);
  const move = intentText(content, enemy);
  const held = heldNotes(content, enemy, 'enemy');
  const sentence = comingSentence(content, situation.board.run, def);
  const why =
    intent.reason &&
    `It noticed ${lookUp(content.tells, intent.reason).name}${intent.multiplier > 1 ? `, so this is ${timesText(intent.multiplier)} its usual blow` : ''}.`;
  return {
    title: stage ? `${name}: ${stage.name}` : name,
    kind: `${enemy.hp}/${enemy.maxHp} HP, distance ${enemy.distance}`,
    text: sentences([
      `Next, ${intent.name}: ${move}`,
      intent.hits > 1 && `That is ${intent.value * intent.hits} in all.`,
      changeSentence(situation, enemy),
      !intent.reason && multiplierSentence(intent),
      why,
      ...(opening ? openingSentences(opening) : []),
      intent.opening?.foils !== undefined &&
        !intent.opening.isMet &&
        (intent.reason ? 'Foiled, it loses what the tell added to its move.' : 'Foiled, it stays, and does nothing.'),
      stage !== null && stage.holdsAt > 0 && `Its HP holds at ${stage.holdsAt} until this stage is over.`,
      ...trialSentences(content, enemy),
      ...preparedWords(content, enemy).map((words) => `It ${words}.`),
      ...lootWords(content, enemy).map((words) => `${words}.`),
      patternText(def),
    ]),
    notes: [
      ...fightingNotes(content, enemy),
      ...enemy.watching.map((reason) => reactionNote(situation, enemy, reason)),
      ...(enemy.isMinion ? [{ term: 'Minion', text: MINION_RULE }] : []),
      ...(sentence ? [{ term: 'Your sentence', text: sentence }] : []),
      ...held,
      ...glossaryFor(content, move, intent.effects).filter(
        ({ term = '' }) => !held.some((note) => note.term?.startsWith(term)),
      ),
      ...(def.lore ? [{ text: def.lore }] : []),
    ],
    picture: enemyFigure(content, enemy),
  };
}

export function playerInBattle({ content, battle, outlook: { forecast } }: Situation): Detail {
  const { turn, bossTurn } = content.tuning.escalation;
  return {
    title: 'You',
    kind: `${battle.energy} energy`,
    text: `From turn ${battle.tier === 'boss' ? bossTurn : turn} the enemies grow stronger every turn.`,
    notes: [
      { term: 'If you end the turn', text: `${[incomingText(forecast), ...forecast.reasons].join('. ')}.` },
      ...markWords(content, battle, forecast).map((words) => ({ term: 'If that wins', text: `It ${words}.` })),
      ...heldNotes(content, battle, 'player'),
    ],
  };
}

export function droidInBattle(content: Content, droid: DroidView): Detail {
  const def = lookUp(content.droids, droid.id);
  const text = droidText(content, def);
  return {
    title: def.name,
    kind: `droid, ${droid.hp}/${droid.maxHp} HP, range ${droid.range}`,
    text,
    notes: [
      { term: 'Next step', text: sentences([`It ${droidPlan(droid)}.`, sweepSentence(droid)]) },
      ...droid.refits.map(({ id, stacks, copies }) => {
        const refit = lookUp(content.statuses, id);
        return { term: `${refit.name} ${stacks}`, text: statusText(content, refit, 'player', stacks, copies) };
      }),
      {
        text: sentences([
          'It takes a step after each card you play, and one as your turn ends: fire high, duck, fire low, rise.',
          'From when it ducks until it rises, a sweep misses it.',
        ]),
      },
      ...glossaryFor(content, text),
    ],
  };
}

/** Every sum of one play. */
function playText(situation: Situation, play: Action): string {
  const { words, workings, outlook } = situation.consider(play);
  const whoIs = (uid: number): string => (uid === PLAYER ? 'you' : `${enemyNames(situation.battle, [uid])}`);
  const sums = outlook?.preview?.blows.filter(({ hits, other }) => hits.length > 1 || other > 0) ?? [];
  return sentences([...words, ...sums.map((blow) => blowSum(whoIs(blow.target), blow)), workings]);
}

/** A card in the hand, and what it would do to each enemy that it can be aimed at. */
export function cardInBattle(situation: Situation, card: HeldCard): Detail {
  const { content, board } = situation;
  const detail = cardDetail(content, card.def, textAgainst(card, undefined));
  const plays = legalActions(content, board.run).filter((play) => play.type === 'playCard' && play.card === card.uid);
  return {
    ...detail,
    // Each outcome takes a run of the rules, so they wait until this card is looked at.
    get notes() {
      const outcomes = new Set(plays.map((play) => playText(situation, play)).filter(Boolean));
      return [...[...outcomes].map((text) => ({ term: 'Played now', text })), ...(detail.notes ?? [])];
    },
  };
}

/** One tell that an enemy here looks for, or that the player's own things count. */
export function tellInBattle(situation: Situation, warning: Warning): Detail {
  const { content, board, battle } = situation;
  const { tell, name, isWatched, isInReach } = warning;
  const [state = '', ...results] = subjectWords(situation, tell);
  return {
    title: name,
    kind: isWatched ? 'a tell that they look for' : 'a tell that your own things count',
    text: sentences([
      state,
      !isInReach && 'Nothing that you have adds to it just now.',
      battle.leadingHabit === tell && leadingWords(content, battle),
    ]),
    notes: [
      { term: 'Rule', text: tellRule(tellsIn(board), content.tuning, tell) },
      ...relicsBending(board, tell).map((relic) => ({ term: relic.name, text: relicText(content, relic) })),
      ...(results.length > 0 ? [{ term: 'When it is full', text: sentences(results) }] : []),
      ...openingWords(situation.responsesTo(warning)).map((text) => ({ term: 'Opening', text })),
    ],
  };
}

export function otherTells({ content, board, battle, outlook: { warnings } }: Situation): Detail {
  const tells = tellsIn(board);
  const others = [...tells.values()].filter(({ id }) => !warnings.some(({ tell }) => tell === id));
  return {
    title: 'Other tells',
    kind: 'nobody here looks for them',
    text: sentences(['They cannot hurt you in this fight.', leadingWords(content, battle)]),
    notes: others.map(({ id, name }) => ({ term: name, text: tellRule(tells, content.tuning, id) })),
  };
}
