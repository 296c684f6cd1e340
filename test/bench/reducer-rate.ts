// The baseline's battle on this engine, with events and memory on. As there, set-up and move choice are inside the
// timing. `npm run bench` bundles this file first, so that it runs as the shipped code does.
import { readFileSync } from 'node:fs';
import { buildContent, CONTENT_SCHEMAS, cardDef, createRun, needsTarget, reduce } from '../../engine/index.ts';

const shipped = (file) => JSON.parse(readFileSync(`configs/${file}.json`, 'utf8'));
const damage = (value) => ({ type: 'DAMAGE', value });
const block = (value) => ({ type: 'BLOCK', value });
const vulnerable = { type: 'STATUS', status: 'vulnerable', value: 2, target: 'target' };
const DECK = [...Array(5).fill('strike'), ...Array(4).fill('guard'), 'crack'];
const MOVES = [[damage(11)], [damage(7), block(5)], [block(6)]].map((effects, id) => ({
  id: `${id}`,
  name: 'Move',
  effects,
}));

const entries = {
  cards: [
    { id: 'strike', name: 'Strike', type: 'ATTACK', cost: 1, effects: [damage(6)] },
    { id: 'guard', name: 'Guard', type: 'SKILL', cost: 1, effects: [block(5)] },
    { id: 'crack', name: 'Crack', type: 'ATTACK', cost: 2, effects: [damage(8), vulnerable] },
  ],
  enemies: [{ id: 'foe', name: 'Foe', hp: 42, moves: MOVES, ai: { type: 'cycle', cycle: ['0', '1', '2'] } }],
  modes: [{ id: 'standard', hp: 70, gold: 0, deck: DECK, dungeons: ['nowhere'] }],
  statuses: shipped('statuses/core'),
  tuning: shipped('tuning'),
  tells: shipped('tells'),
};
const content = buildContent(
  Object.fromEntries(
    Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [kind, schema.array().parse(entries[kind] ?? [])]),
  ),
);

let seed = 0;

function playBattle(deck) {
  let { state } = createRun(content, { seed: `${seed++}`, fight: ['foe'], deck });
  let actions = 0;
  for (; !state.ending; actions++) {
    const { hand, energy, enemies } = state.encounter;
    const playable = hand.filter((card) => cardDef(content, card).cost <= energy);
    const card = playable[Math.floor(Math.random() * playable.length)];
    const target = card && needsTarget(cardDef(content, card).effects) ? enemies[0].uid : undefined;
    const result = reduce(content, state, card ? { type: 'playCard', card: card.uid, target } : { type: 'endTurn' });
    if (!result.ok) throw new Error(result.rejection.message);
    state = result.state;
  }
  return actions;
}

function sample(deck, milliseconds) {
  const cpu = process.cpuUsage();
  const end = performance.now() + milliseconds;
  let actions = 0;
  while (performance.now() < end) actions += playBattle(deck);
  const { user, system } = process.cpuUsage(cpu);
  return actions / ((user + system) / 1e6);
}

function medianRate(deck) {
  sample(deck, 1500);
  return Math.round(Array.from({ length: 5 }, () => sample(deck, 1000)).sort((a, b) => a - b)[2]);
}

console.log(JSON.stringify({ usualDeck: medianRate(DECK), tenfoldDeck: medianRate(Array(10).fill(DECK).flat()) }));
