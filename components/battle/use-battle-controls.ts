import { useState } from 'react';
import {
  type Action,
  type ActionOf,
  type BattleView,
  cardDef,
  checkAction,
  type Effect,
  legalActions,
  lookUp,
  needsTarget,
  PLAYER,
} from '../../engine/index.ts';
import { liveTells } from '../details/outlook-words.ts';
import type { HeldCard, Situation } from '../details/situation.ts';
import { useGame } from '../game/game-context.ts';
import { type Binding, DIGITS, digitIndex } from '../hooks/use-keys.ts';
import { usePresented, usePresentedState } from '../hooks/use-presented.ts';
import { useCursor } from '../widgets/menu.tsx';
import type { Subject } from './board-props.ts';

type Play = ActionOf<'playCard' | 'usePotion'>;

type Picked = Play | HeldCard['action'];

const isPlay = (action: Picked | undefined): action is Play =>
  action?.type === 'playCard' || action?.type === 'usePotion';

export interface BattleControls {
  readonly cursor: number;
  /** The card or potion that is waiting for a target. */
  readonly aiming: Play | null;
  /** Whom a card would hit: the last enemy aimed at, or else the first that can be. */
  readonly target: number | undefined;
  /** What Enter would do. */
  readonly pending: Action | undefined;
  /** The fighter or tell that is selected in the place of a card. */
  readonly lookingAt: Subject | undefined;
  readonly isWarned: boolean;
  readonly keys: readonly Binding[];
  pickCard(index: number): void;
  pickEnemy(place: number): void;
  pickPotion(slot: number): void;
  pointAtCard(index: number): void;
  pointAt(subject: Subject | undefined): void;
}

/** The engine's names for questions that do not read as what Enter does. */
const VERBS: Readonly<Record<string, string>> = {
  look: 'discard',
  option: 'choose',
  alter: 'choose',
  stack: 'put back',
};

/** Turns keys and clicks into actions. Whether they are legal is left to the engine, which says why not. */
export function useBattleControls(situation: Situation, inspect: (subject: Subject) => void): BattleControls {
  const { battle, row } = situation;
  const { content, run, view, session, canUndo, act, refuse } = useGame();
  const { hand, enemies, choice } = battle;
  // Answers that lie in the hand's place have a cursor of their own.
  const cursors = { hand: useCursor(hand.length), answers: useCursor(row.length, 0, 'answer') };
  const [cursor, setCursor] = choice && !choice.isFromHand ? cursors.answers : cursors.hand;
  const [aiming, setAiming] = usePresentedState<Play | null>('aim', null);
  const [lastTarget, setLastTarget] = usePresentedState<number | undefined>('target', undefined);
  const [warnedAbout, setWarnedAbout] = useState<BattleView>();
  // A look lasts until anything is played.
  const [look, setLook] = useState<{ readonly battle: BattleView; readonly subject: Subject }>();
  const lookingAt = usePresented('look', look?.battle === battle && !aiming ? look.subject : undefined);
  const isWarned = usePresented('warning', warnedAbout === battle);
  const lookAt = (subject: Subject | undefined): void => {
    if (subject !== lookingAt) setLook(subject === undefined ? undefined : { battle, subject });
  };
  const effectsOf = (play: Play): readonly Effect[] => {
    if (play.type === 'usePotion') return lookUp(content.potions, view.player.potions[play.slot] ?? '').effects;
    const card = hand.find(({ uid }) => uid === play.card);
    return card ? cardDef(content, card).effects : [];
  };
  const aimed = (play: Play, uid: number | undefined): Play =>
    needsTarget(effectsOf(play)) ? { ...play, target: uid } : play;

  /** Whom a play may be aimed at. If nobody, it is aimed anyway, so that the engine can say why not. */
  const targetsOf = (play: Picked | undefined): number[] => {
    const isLegal = (uid: number): boolean =>
      isPlay(play) && checkAction(content, run, { ...play, target: uid }) === null;
    const choices = [enemies.filter(({ uid }) => isLegal(uid)), enemies.filter(({ hidden }) => !hidden), enemies];
    return (choices.find(({ length }) => length > 0) ?? []).map(({ uid }) => uid);
  };
  const targetAmong = (uids: readonly number[]): number | undefined =>
    uids.find((uid) => uid === lastTarget) ?? uids[0];
  const selected = aiming ?? row[cursor]?.action;
  const targets = targetsOf(selected);
  const target = targetAmong(targets);

  const begin = (play: Play): void => {
    const choices = targetsOf(play);
    const action = aimed(play, targetAmong(choices));
    const hasChoiceOfTarget = action !== play && choices.length > 1 && checkAction(content, run, action) === null;
    setAiming(hasChoiceOfTarget ? play : null);
    if (!hasChoiceOfTarget) act(action);
  };
  const pickCard = (index: number): void => {
    const action = row[index]?.action;
    if (!action) {
      if (row.length === 0) refuse('Your hand is empty. Press E to end your turn.');
      else refuse(`${choice && !choice.isFromHand ? 'There is no choice' : 'You hold no card'} ${DIGITS[index]}.`);
      return;
    }
    lookAt(undefined);
    setCursor(index);
    if (isPlay(action)) begin(action);
    else if (act(action)) cursors.answers[1](0);
  };
  const pickEnemy = (place: number): void => {
    const uid = enemies[place]?.uid;
    if (uid !== undefined) setLastTarget(uid);
    if (aiming && act({ ...aiming, target: uid ?? -1 })) setAiming(null);
  };
  const endTurn = (): void => {
    setAiming(null);
    const canStillPlay = legalActions(content, run).some(({ type }) => type === 'playCard');
    if (canStillPlay && warnedAbout !== battle && situation.outlook.forecast.fatal !== 'no') setWarnedAbout(battle);
    else if (act({ type: 'endTurn' })) setCursor(0);
  };
  const undo = (): void => {
    setAiming(null);
    if (canUndo) session.undo();
    else refuse('Nothing to take back: a draw, look, roll, unlock or restart makes it final.');
  };
  const stepOf = (key: string): number => (key === 'left' || key === 'up' ? -1 : 1);
  const arrows = ['left', 'right', 'up', 'down'];

  const aimingKeys: Binding[] = [
    {
      keys: arrows,
      hint: ['←→', 'target'],
      run: (key) => setLastTarget(targets.at((targets.indexOf(target ?? -1) + stepOf(key)) % targets.length)),
    },
    { keys: ['enter'], hint: ['Enter', 'play'], run: () => pickEnemy(enemies.findIndex(({ uid }) => uid === target)) },
    { keys: DIGITS, hint: [`1-${enemies.length}`, 'target'], run: (key) => pickEnemy(digitIndex(key)) },
    { keys: ['escape'], hint: ['Esc', 'back'], run: () => setAiming(null) },
  ];
  const lookOn = (step: number): void => {
    const fighters = [...battle.droids, ...enemies].map(({ uid }) => uid);
    const subjects: Subject[] = [PLAYER, ...fighters, ...liveTells(situation.outlook).map(({ tell }) => tell)];
    lookAt(subjects.at((subjects.indexOf(lookingAt ?? PLAYER) + step) % subjects.length));
  };
  const lookingKeys: Binding[] = [
    { keys: ['left', 'right'], hint: ['←→', 'look'], run: (key) => lookOn(stepOf(key)) },
    { keys: ['down', 'escape'], hint: ['↓', 'cards'], run: () => lookAt(undefined) },
    { keys: ['enter'], run: () => inspect(lookingAt ?? PLAYER) },
    { keys: DIGITS, run: (key) => pickCard(digitIndex(key)) },
  ];
  // Not E: the last pick closes the question by itself, and a late E would end the turn.
  const choiceKeys: Binding[] = choice?.upTo
    ? [{ keys: ['n'], hint: ['N', 'no more'], run: () => act({ type: 'leave' }) }]
    : [];
  const verb = choice ? (VERBS[choice.verb] ?? choice.verb) : 'play';
  const handKeys: Binding[] = [
    {
      keys: ['left', 'right'],
      hint: ['←→', 'card'],
      run: (key) => setCursor((cursor + stepOf(key) + row.length) % Math.max(1, row.length)),
    },
    { keys: ['enter'], hint: ['Enter', verb], run: () => pickCard(cursor) },
    { keys: ['up'], hint: ['↑', 'look'], run: () => lookAt(target) },
    { keys: DIGITS, run: (key) => pickCard(digitIndex(key)) },
    ...(choice && canUndo ? [{ keys: ['escape'], hint: ['Esc', 'cancel'] as const, run: undo }] : []),
    ...(warnedAbout === battle ? [{ keys: ['escape'], run: () => setWarnedAbout(undefined) }] : []),
  ];

  return {
    cursor,
    aiming,
    target,
    pending: isPlay(selected) ? aimed(selected, target) : selected,
    lookingAt,
    isWarned,
    keys: [
      ...choiceKeys,
      ...(aiming ? aimingKeys : lookingAt === undefined ? handKeys : lookingKeys),
      { keys: ['e'], hint: choice ? undefined : ['E', 'end turn'], run: endTurn },
      { keys: ['u'], hint: canUndo ? ['U', 'undo'] : undefined, run: undo },
    ],
    pickCard,
    pickEnemy,
    pickPotion: (slot) => begin({ type: 'usePotion', slot }),
    pointAtCard(index) {
      if (aiming) return;
      lookAt(undefined);
      setCursor(index);
    },
    pointAt(subject) {
      if (!aiming) lookAt(subject);
      else if (typeof subject === 'number' && targets.includes(subject)) setLastTarget(subject);
    },
  };
}
