import { BLANK_PROFILE, currentNode, viewOf } from '../../engine/index.ts';
import { freeCard, Player } from '../profile/player.ts';
import { rivalHunter } from '../profile/rival-hunter.ts';
import { contentWith, shipped } from '../support/game.ts';

const death = { manner: 'plain', blow: 'Swipe', floor: 4, turn: 6 };
const rival = (id, name, epithet, rank, habit, relic) => ({
  id,
  enemy: 'dark-acolyte',
  name,
  epithet,
  dungeon: 'undercroft',
  rank,
  habit,
  relic,
  death,
});
const relics = [...shipped.relics.values()].filter(({ rarity }) => rarity === 'common').map(({ id }) => id);

/** As many rivals as a profile can have, all in the first dungeon. Their ids place them, and the run meets only Crake. */
export const BOOK = {
  rivals: [
    rival('odo', 'Odo', 'the Barely Standing', 3, 'heavyHitter', relics[0]),
    rival('grub', 'Grub', 'the Prompt', 1, null, null),
    rival('crake', 'Crake', 'Who Waited', 2, 'flurry', relics[1]),
  ],
  bosses: ['warden'],
  settled: [
    { ...rival('old', 'Mr Quire', 'the Adequate', 1, null, null), fate: 'beaten', on: '2030-01-02T03:04:05.000Z' },
  ],
};

const withdrawn = (entries, isKept) =>
  [...entries.values()].filter((it) => !isKept(it)).map((it) => ({ ...it, pooled: false }));

/**
 * The shipped game, begun with a relic and cards that win at once. It has one first boss, and no event or relic that
 * could touch the File, so that no rebalancing changes how a run goes.
 */
export const armed = contentWith({
  encounters: withdrawn(
    shipped.encounters,
    ({ dungeon, pool, enemies }) => dungeon !== 'undercroft' || pool !== 'boss' || enemies.includes('warden'),
  ),
  events: [
    ...withdrawn(shipped.events, () => false),
    { id: 'quiet', name: 'Quiet', text: '', choices: [{ label: 'Go on', outcomes: [{ text: '' }] }] },
  ],
  relics: withdrawn(shipped.relics, (relic) => !/mark|known/i.test(JSON.stringify(relic))),
  cards: [
    freeCard(
      'rout',
      'ATTACK',
      [
        { type: 'DAMAGE', value: 30, target: 'allFoes' },
        { type: 'LOSE_HP', value: 9999, target: 'allFoes' },
      ],
      { name: 'Walkover' },
    ),
  ],
  characters: [{ ...shipped.characters.get('wanderer'), hp: 300, deck: Array(30).fill('rout'), relics: [relics[2]] }],
});

/** A won run, as the profile stood when each moment first came, and before the last move. */
export function momentsOfARun() {
  const setup = { seed: 'spite', grudges: { rivals: BOOK.rivals, bosses: BOOK.bosses } };
  const player = new Player(armed, setup, { ...BLANK_PROFILE, grudges: BOOK });
  const choose = rivalHunter(armed);
  const moments = {};
  for (;;) {
    const { screen, map, reward, chance } = viewOf(armed, player.run);
    const gained = (type) => reward?.gains.some((gain) => gain.type === type);
    const now = {
      entrance: true,
      firstMark: gained('marksChanged'),
      known: gained('habitKnown'),
      rivalNext: map.nodes.some(({ rival, state }) => rival && state === 'AVAILABLE') && screen === 'map',
      parley: chance?.speaker && currentNode(map).rival,
      rivalFight: screen === 'battle' && currentNode(map).rival,
      bossFight: screen === 'battle' && currentNode(map).roomType === 'FINAL',
      rivalBeaten: reward && currentNode(map).rival,
      rest: screen === 'rest',
      shop: screen === 'shop',
      keeper: chance?.speaker === 'keeper',
      victory: screen === 'victory',
    };
    for (const [name, isNow] of Object.entries(now)) if (isNow) moments[name] ??= player.profile;
    if (player.run.ending) return moments;
    moments.lastMove = player.profile;
    player.act(choose(player.run));
  }
}
