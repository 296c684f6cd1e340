import { Dice, deriveStream, highestNotoriety, marksOn, nodesAbove } from '../../engine/index.ts';
import { freeCard, Player } from '../profile/player.ts';
import { contentWith, shipped } from '../support/game.ts';

const MOST_RUNS = 200;
const HP = 999;
const AT_HAND = { opener: true, retain: true };
const HABITS = [...shipped.tells.keys()];

/** The shipped game, but that each character has HP to spare, and half of its cards win at once or block anything. */
const content = contentWith({
  cards: [
    freeCard('rout', 'ATTACK', [{ type: 'LOSE_HP', value: 9999, target: 'allFoes' }], AT_HAND),
    freeCard('mend', 'SKILL', [
      { type: 'HEAL', value: HP },
      { type: 'BLOCK', value: 999 },
    ]),
    freeCard('last-gasp', 'ATTACK', [
      { type: 'LOSE_HP', value: 9999, target: 'allFoes' },
      { type: 'LOSE_HP', value: { per: 'missingHp', base: HP - 5, times: -1 }, if: { of: 'enemies', atMost: 0 } },
    ]),
    freeCard('wait', 'SKILL', [{ type: 'BLOCK', value: 999 }], AT_HAND),
  ],
  characters: [...shipped.characters.values()].map(({ deck = shipped.modes.get('standard').deck, ...character }) => ({
    ...character,
    hp: HP,
    deck: ['rout', 'rout', 'rout', 'wait', 'wait', ...deck.slice(5)],
  })),
});

const isType = (wanted) => (action) => action.type === wanted;
const buysCard = (action, run) => action.type === 'buy' && run.encounter.items[action.index].kind === 'card';
const forges = (habit) => (action, run) =>
  action.type === 'forge' && action.to === habit && marksOn(run, action.from) > 1;
const shedsKnown = (action, run) => action.type === 'lieLow' && action.tell === run.file.known[0];
const leadsTo =
  (roomType) =>
  (action, { map }) => {
    const node = action.type === 'enterNode' && map.nodes.find(({ id }) => id === action.node);
    return node && [node, ...nodesAbove(map, node)].some((it) => it.roomType === roomType);
  };

/** Ways to play a run: its setup, and what it does before anything else. */
const STYLES = [
  (round) => ({
    setup: { seed: `daily-${new Date(Date.UTC(2030, 0, 1 + round)).toISOString().slice(0, 10)}`, character: undefined },
  }),
  () => ({ setup: { notoriety: highestNotoriety(shipped) }, likes: [isType('stampCard'), leadsTo('ELITE')] }),
  () => ({ likes: [isType('takeCard'), buysCard, leadsTo('SHOP'), leadsTo('COMBAT')] }),
  (round) => ({ likes: [forges(HABITS[round % HABITS.length]), leadsTo('SHOP')] }),
  (_, { deeds = [] }) => ({ setup: { deeds }, likes: [shedsKnown, leadsTo('REST'), leadsTo('EVENT')] }),
  () => ({ setup: { deck: ['mend', 'last-gasp'] } }),
];
const USUAL = ['usePotion', 'leave', 'rest', 'endTurn'].map(isType);

/** Whole runs through the shipped dungeons, as each character and in each style by turns. */
export function playCareer(profile, isDone) {
  const dice = new Dice(deriveStream('routes', ''));
  const characters = [...content.characters.keys()];
  const player = new Player(content, {}, { ...profile, run: null });
  for (let run = 0; run < MOST_RUNS && !isDone(player.profile); run++) {
    const round = Math.floor(run / STYLES.length);
    const { setup, likes = [] } = STYLES[run % STYLES.length](round, player.profile);
    player.start({ seed: `run ${run}`, character: characters[round % characters.length], ...setup });
    while (!player.run.ending) {
      const { actions, battle } = player;
      const plays = ['wait', 'rout', 'mend', 'last-gasp'].map(
        (id) => (action) => action.type === 'playCard' && battle.hand.find(({ uid }) => uid === action.card).id === id,
      );
      const liked = [...likes, USUAL[0], ...plays, ...USUAL]
        .map((isLiked) => actions.filter((action) => isLiked(action, player.run)))
        .find(({ length }) => length > 0);
      player.act(dice.pick(liked ?? actions));
    }
  }
  return player.profile;
}
