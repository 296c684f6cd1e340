import {
  type BattleView,
  type Content,
  type DroidView,
  droidText,
  type EnemyView,
  lookUp,
  patternText,
  type Status,
  sentences,
  statusText,
  tellProgress,
  tellRule,
  tellsOf,
} from '../../engine/index.ts';
import type { Detail, Note } from './detail.ts';
import { glossaryFor, KEYWORDS } from './glossary.ts';
import { watchNote } from './things.ts';
import { droidPlan, intentText } from './words.ts';

interface Holder {
  readonly block: number;
  readonly armour: number;
  readonly statuses: readonly Status[];
}

function heldNotes(content: Content, { block, armour, statuses }: Holder, holder: 'player' | 'enemy'): Note[] {
  return [
    ...(block > 0 ? [{ term: `Block ${block}`, text: KEYWORDS.Block }] : []),
    ...(armour > 0 ? [{ term: `Armour ${armour}`, text: KEYWORDS.Armour }] : []),
    ...statuses.map(({ id, stacks }) => {
      const status = lookUp(content.statuses, id);
      return { term: `${status.name} ${stacks}`, text: statusText(content, status, holder, stacks) };
    }),
  ];
}

export function enemyInBattle(content: Content, enemy: EnemyView): Detail {
  const def = lookUp(content.enemies, enemy.id);
  const { intent, stage } = enemy;
  const move = intentText(content, enemy);
  const held = heldNotes(content, enemy, 'enemy');
  const why =
    intent.reason &&
    `It saw that ${lookUp(content.tells, intent.reason).habit} (${lookUp(content.tells, intent.reason).name}), so it ${intent.note}.`;
  return {
    title: stage ? `${def.name}: ${stage.name}` : def.name,
    kind: `${enemy.hp}/${enemy.maxHp} HP, distance ${enemy.distance}`,
    text: sentences([
      `Next, ${intent.name}: ${move}`,
      intent.multiplier > 1 && `Enraged: that is x${intent.multiplier}.`,
      why,
      patternText(def),
    ]),
    notes: [
      ...enemy.watching.map((reason) => watchNote(content, def, reason)),
      ...held,
      ...glossaryFor(content, move, intent.effects).filter(
        ({ term = '' }) => !held.some((note) => note.term?.startsWith(term)),
      ),
      ...(def.lore ? [{ text: def.lore }] : []),
    ],
    picture: def,
  };
}

export function playerInBattle(content: Content, battle: BattleView): Detail {
  const { turn, bossTurn } = content.tuning.escalation;
  return {
    title: 'You',
    kind: `${battle.energy} energy`,
    text: `From turn ${battle.tier === 'boss' ? bossTurn : turn} the enemies grow stronger every turn.`,
    notes: heldNotes(content, battle, 'player'),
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
      { term: 'Next step', text: `${droidPlan(droid)}.` },
      { text: 'It takes a step after each card you play, and one as your turn ends: fire high, duck, fire low, rise.' },
      ...glossaryFor(content, text),
    ],
  };
}

export function memoryDetail(content: Content, { memory, enemies }: BattleView): Detail {
  const isWatched = (tell: string): boolean =>
    enemies.some(({ watching }) => watching.some((reason) => reason.tell === tell));
  return {
    title: 'What they remember',
    kind: 'every tell',
    text: 'Enemies read this when they choose their next moves. Only a tell that one of them watches can hurt you.',
    notes: [...content.tells.keys()]
      .toSorted((a, b) => Number(isWatched(b)) - Number(isWatched(a)))
      .map((tell) => {
        const { value, needed } = tellProgress(tell, memory, tellsOf(content));
        const term = sentences([
          lookUp(content.tells, tell).name,
          `${value}/${needed}`,
          value >= needed && 'showing',
          isWatched(tell) && '(watched)',
        ]);
        return { term, text: tellRule(tellsOf(content), content.tuning, tell) };
      }),
  };
}
