// The engine baseline: a ten-card starter deck against one 42 HP enemy, through boardgame.io's bare
// reducer. The player picks a random affordable card until none is left, then ends the turn. An action
// is a card or an end of turn; set-up and move choice are inside the timing.
// `npm run bench` installs and runs it. Alone: npm ci && NODE_ENV=production node bench.mjs
import { createRequire } from 'node:module';

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
);

const CARDS = {
  strike: { cost: 1, damage: 6 },
  guard: { cost: 1, block: 5 },
  crack: { cost: 2, damage: 8, vulnerable: 2 },
};
const DECK = [...Array(5).fill('strike'), ...Array(4).fill('guard'), 'crack'];
const INTENTS = [{ damage: 11 }, { damage: 7, block: 5 }, { block: 6 }];

function hit(target, amount) {
  const blocked = Math.min(target.block, amount);
  target.block -= blocked;
  target.hp -= amount - blocked;
}

function drawHand(G, random) {
  while (G.hand.length < 5) {
    if (G.draw.length === 0) G.draw = random.Shuffle(G.discard.splice(0));
    G.hand.push(G.draw.pop());
  }
}

const game = ProcessGameConfig({
  seed: 0,
  disableUndo: true,
  setup({ random }) {
    const player = { hp: 70, block: 0 };
    const enemy = { hp: 42, block: 0, vulnerable: 0, turn: 0 };
    const G = { player, enemy, energy: 3, draw: random.Shuffle(DECK), hand: [], discard: [] };
    drawHand(G, random);
    return G;
  },
  moves: {
    play({ G }, index) {
      const card = CARDS[G.hand[index]];
      G.energy -= card.cost;
      G.discard.push(...G.hand.splice(index, 1));
      G.player.block += card.block ?? 0;
      if (card.damage) hit(G.enemy, Math.floor(card.damage * (G.enemy.vulnerable ? 1.5 : 1)));
      G.enemy.vulnerable += card.vulnerable ?? 0;
    },
    endTurn({ G, random, events }) {
      G.discard.push(...G.hand.splice(0));
      const intent = INTENTS[G.enemy.turn++ % INTENTS.length];
      G.enemy.block = intent.block ?? 0;
      hit(G.player, intent.damage ?? 0);
      G.enemy.vulnerable = Math.max(0, G.enemy.vulnerable - 1);
      G.player.block = 0;
      G.energy = 3;
      drawHand(G, random);
      events.endTurn();
    },
  },
  endIf: ({ G }) => G.enemy.hp <= 0 || G.player.hp <= 0,
});
const reduce = CreateGameReducer({ game });
const move = (type, ...args) => ({ type: 'MAKE_MOVE', payload: { type, args, playerID: '0' } });

function playBattle() {
  game.seed++;
  let state = InitializeGame({ game, numPlayers: 1 });
  let actions = 0;
  for (; !state.ctx.gameover; actions++) {
    const { hand, energy } = state.G;
    const playable = [...hand.keys()].filter((index) => CARDS[hand[index]].cost <= energy);
    const pick = playable[Math.floor(Math.random() * playable.length)];
    state = reduce(state, pick === undefined ? move('endTurn') : move('play', pick));
    if (state.transients?.error) throw new Error(state.transients.error.type);
  }
  return actions;
}

function sample(milliseconds) {
  const cpu = process.cpuUsage();
  const end = performance.now() + milliseconds;
  let actions = 0;
  while (performance.now() < end) actions += playBattle();
  const { user, system } = process.cpuUsage(cpu);
  return actions / ((user + system) / 1e6);
}

sample(1500);
const rates = Array.from({ length: 5 }, () => sample(1000)).sort((a, b) => a - b);
console.log(JSON.stringify({ actionsPerCpuSecond: Math.round(rates[2]) }));
