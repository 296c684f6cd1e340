import {
  type BattleState,
  type Content,
  type Effect,
  type Frozen,
  type Gain,
  PRACTICE_MODE,
  type RoomState,
  type RunState,
} from '../../engine/index.ts';

const TABLES = {
  card: 'cards',
  status: 'statuses',
  droid: 'droids',
  relic: 'relics',
  potion: 'potions',
  enemy: 'enemies',
  encounter: 'encounters',
  event: 'events',
  dungeon: 'dungeons',
  mode: 'modes',
} as const;

type Kind = keyof typeof TABLES;
type Need = readonly [Kind, string];

const needs = (kind: Kind, entries: readonly (string | { readonly id: string } | null | undefined)[]): Need[] =>
  entries.flatMap((entry) => (entry ? [[kind, typeof entry === 'string' ? entry : entry.id] as const] : []));

function effectNeeds(effect: Frozen<Effect>): Need[] {
  if (effect.type === 'STATUS') return [['status', effect.status]];
  if (effect.type === 'ADD_CARD') return needs('card', [effect.card]);
  if (effect.type === 'DEPLOY') return [['droid', effect.droid]];
  return effect.type === 'SUMMON' ? [['enemy', effect.enemy]] : [];
}

function gainNeeds(gain: Gain): Need[] {
  if ('card' in gain) return [['card', gain.card.id]];
  return 'id' in gain ? [[gain.type === 'relicGained' ? 'relic' : 'potion', gain.id]] : [];
}

function battleNeeds(battle: BattleState): Need[] {
  const { draw, hand, discard, exhausted, powers, inPlay, player } = battle;
  const enemies = [...battle.enemies, ...battle.fallen];
  const statuses = [player, ...enemies].flatMap((fighter) => fighter.statuses);
  const queued = battle.queue.flatMap((job) => (job.kind === 'effect' ? [job] : []));
  const effects = [...enemies.flatMap(({ intent }) => intent?.effects ?? []), ...queued.map(({ effect }) => effect)];
  return [
    ...needs('card', [...draw, ...hand, ...discard, ...exhausted, ...powers, inPlay?.card]),
    ...needs('enemy', enemies),
    ...needs('droid', battle.droids),
    ...needs('status', statuses),
    ...effects.flatMap(effectNeeds),
    ...queued.flatMap(({ cause: { origin } }) => (origin.kind === 'potion' ? needs('potion', [origin]) : [])),
  ];
}

function roomNeeds(room: RoomState): Need[] {
  switch (room.kind) {
    case 'battle':
      return battleNeeds(room);
    case 'reward':
      return [
        ...needs('card', room.cards),
        ...needs('relic', room.relics),
        ...needs('potion', [room.potion]),
        ...room.gains.flatMap(gainNeeds),
      ];
    case 'chance':
      return [
        ['event', room.event],
        ...needs('encounter', [room.result?.fight]),
        ...(room.result?.gains ?? []).flatMap(gainNeeds),
      ];
    case 'shop':
      return room.items.map(({ kind, id }) => [kind, id]);
    case 'treasure':
      return (room.gains ?? []).flatMap(gainNeeds);
    case 'rest':
      return [];
  }
}

/** Whatever a run refers to that the content does not have, such as `card "zap"`. */
export function missingContent(content: Content, run: RunState): string[] {
  const missing = [
    ...needs('mode', run.mode === PRACTICE_MODE ? [] : [run.mode]),
    ...needs('dungeon', run.rules.dungeons),
    ...needs('card', run.deck),
    ...needs('relic', run.relics),
    ...needs('potion', run.potions),
    ...(run.encounter ? roomNeeds(run.encounter) : []),
  ].filter(([kind, id]) => !content[TABLES[kind]].has(id));
  return [...new Set(missing.map(([kind, id]) => `${kind} "${id}"`))];
}
