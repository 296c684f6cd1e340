import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { layOutBattle } from '../../components/battle/layout.ts';
import { cardDef, liveCardText, outlookOf, viewOf } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { KEYS } from './play.tsx';
import { crowdedBattles, encounterBattles, showcase, withRival } from './real-battles.ts';
import { SIZES, sweep } from './sweep.ts';

vi.mock('../../components/battle/layout.ts', { spy: true });

const statusesOf = ({ block, armour, statuses }) => [
  ...(block > 0 ? [`Block ${block}`] : []),
  ...(armour > 0 ? [`Armour ${armour}`] : []),
  ...statuses.map(({ id, stacks }) => `${shipped.statuses.get(id).name} ${stacks}`),
];

function intentOf({ type, value, hits }) {
  if (type === 'ATTACK') return `ATTACK ${value}${hits === 1 ? '' : `x${hits}`}`;
  return type === 'DEFEND' ? `DEFEND ${value}` : type;
}

/** What the engine says is there. Each group is drawn together: `always` in full, and `listed` in full or counted. */
function owedBy(run) {
  const { battle, player, file } = viewOf(shipped, run);
  const { warnings, openings, forecast } = outlookOf({ content: shipped, run, battle: run.encounter });
  const watched = warnings.filter(({ responses }) => responses.length > 0);
  const nameOf = (kind, id) => shipped[kind].get(id).name;
  return [
    ...battle.enemies.map((enemy) => ({
      isAlone: true,
      always: [...enemy.name.split(' '), `${enemy.hp}/${enemy.maxHp}`, intentOf(enemy.intent)],
      listed: [
        ...statusesOf(enemy),
        ...(enemy.intent.reason ? [`Saw ${nameOf('tells', enemy.intent.reason)}`] : []),
        ...openings.filter((it) => it.enemy === enemy.uid).map(({ text }) => text),
      ],
    })),
    ...battle.droids.map(({ id, hp, maxHp }) => ({ always: [nameOf('droids', id), `${hp}/${maxHp}`] })),
    ...battle.hand.map((card, index) => ({
      always: [`${(index + 1) % 10}`, ...cardDef(shipped, card).name.split(' ')],
    })),
    {
      always: [
        'They remember',
        ...watched.map(({ name }) => name),
        ...(battle.leadingHabit ? [nameOf('tells', battle.leadingHabit)] : []),
      ],
      listed: [
        ...warnings.map(({ name }) => name),
        ...watched.flatMap(({ responses }) => [...new Set(responses.map(({ text }) => text))]),
      ],
    },
    { always: ['Energy', `Block ${battle.block}`, 'Incoming'], listed: [...statusesOf(battle), ...forecast.reasons] },
    { always: [`HP ${player.hp}/${player.maxHp}`, ...file.known.map((tell) => nameOf('tells', tell))] },
    {
      always: [...(player.relics.length > 0 ? ['Relics'] : []), ...(player.potions.length > 0 ? ['Potions'] : [])],
      listed: [
        ...player.relics.map((id) => nameOf('relics', id)),
        ...player.potions.map((id) => nameOf('potions', id)),
      ],
    },
  ];
}

const flat = ({ lines }) => lines.join(' ').replace(/[│\s]+/g, ' ');

function hiddenIn(game, owed) {
  const blocks = game.pieces().map(flat);
  return owed.flatMap(({ always, listed = [], isAlone }) => {
    const holds = (block) => {
      const counted = [...block.matchAll(/\+(\d+) more/g)].reduce((sum, [, count]) => sum + Number(count), 0);
      return always.every((it) => block.includes(it)) && listed.filter((it) => !block.includes(it)).length <= counted;
    };
    const found = blocks.findIndex(holds);
    if (isAlone && found >= 0) blocks.splice(found, 1);
    return found >= 0 ? [] : [`does not show ${[...always, ...listed].join(' | ')}`];
  });
}

function cutSelection(game, run) {
  const { hand, enemies } = run.encounter;
  const [, key] = game.screen().match(/[▸╒][[(](\d)/) ?? [];
  if (key === undefined) return hand.length === 0 ? [] : ['shows no selection'];
  const board = { content: shipped, run, battle: run.encounter };
  const texts = enemies.map(({ uid }) => liveCardText(board, hand[(Number(key) + 9) % 10], uid));
  const isWhole = game.pieces().some((piece) => texts.some((text) => flat(piece).includes(text)));
  return isWhole ? [] : [`does not show all of "${texts[0]}"`];
}

async function faultsIn(game, { name, run }, sizes) {
  await game.show(run);
  const owed = owedBy(run);
  const faults = await sweep(game, sizes, () => [...hiddenIn(game, owed), ...cutSelection(game, run)]);
  return faults.map((fault) => `${name} ${fault}`);
}

/** The smallest window, and a share of the others, so that every size is met many times at little cost. */
const sizesFor = (index, others) => [
  SIZES[0],
  ...Array.from({ length: others }, (_, nth) => SIZES[1 + ((index * others + nth) % (SIZES.length - 1))]),
];

const crowded = crowdedBattles(['crowd', 'throng', 'press']);

test('every shipped encounter is whole', async () => {
  const game = await showcase();
  const faults = [];
  for (const [index, battle] of [...shipped.encounters.values()].flatMap(encounterBattles).entries()) {
    faults.push(...(await faultsIn(game, battle, sizesFor(index, 1))));
  }
  expect(faults).toEqual([]);
});

test('the most crowded moments of real runs are whole, wherever the cursor is', async () => {
  const game = await showcase();
  const faults = [];
  for (const [index, battle] of [...crowded, ...crowded.slice(0, 4).map(withRival)].entries()) {
    faults.push(...(await faultsIn(game, battle, sizesFor(index, 4))));
    await game.press(KEYS.right);
    faults.push(...(await faultsIn(game, battle, [SIZES[0]])));
  }
  expect(faults).toEqual([]);
});

test('whatever a crowded screen only counts, Inspect gives in full', async () => {
  const game = await showcase();
  const [{ run }] = crowded;
  await game.show(run);
  await game.resize(240, 70);
  await game.press('i');
  const { battle, player } = viewOf(shipped, run);
  const pages = [];
  for (const _ of [
    ...battle.enemies,
    'memory',
    'you',
    ...battle.droids,
    ...battle.hand,
    ...player.potions,
    ...player.relics,
  ]) {
    pages.push(...game.pieces().map(flat));
    await game.press(KEYS.down);
  }
  const owed = owedBy(run).flatMap(({ listed = [] }) => listed.map((it) => it.replace(/^Saw /, '')));
  expect(owed.filter((it) => !pages.join(' ').includes(it))).toEqual([]);
});

test("a rival's picture has its epithet under it", async () => {
  const game = await showcase();
  await game.show(withRival(encounterBattles([...shipped.encounters.values()][0])[0]).run);
  await game.resize(140, 42);
  expect(game.pieces().map(flat).join()).toContain('Bartholomew Quillfeather the Thoroughly Unimpressed');
});

describe('the sweep fails when the layout', async () => {
  const real = await vi.importActual('../../components/battle/layout.ts');
  test.each([
    [
      'puts the memory over the enemies',
      (it) => ({ memory: { ...it.memory, x: 0, y: it.slots[0].y } }),
      /is drawn over/,
    ],
    ['loses an enemy', (it) => ({ slots: it.slots.slice(1) }), /does not show/],
    ['leaves the window', (it) => ({ player: { ...it.player, y: 24 } }), /leaves the window/],
    [
      'makes the cards too narrow',
      (it) => ({ hasFaces: true, cards: it.cards.map((card) => ({ ...card, width: 6, height: 20 })) }),
      /is cut/,
    ],
  ])('%s', async (_name, damage, fault) => {
    const game = await showcase();
    vi.mocked(layOutBattle).mockImplementation((...given) => {
      const layout = real.layOutBattle(...given);
      return { ...layout, ...damage(layout) };
    });
    onTestFinished(() => vi.mocked(layOutBattle).mockReset());
    // A copy, since the screen keeps the layout of a state that it has already drawn.
    expect((await faultsIn(game, structuredClone(crowded[0]), [SIZES[0]])).join('\n')).toMatch(fault);
  });
});
