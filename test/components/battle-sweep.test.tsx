import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { useBattleLayout } from '../../components/battle/layout.ts';
import { withRoomOfTheDead } from '../../components/battle/places.ts';
import { situationOf } from '../../components/details/situation.ts';
import { threatsOn } from '../../components/details/threats.ts';
import { statusName } from '../../components/details/words.ts';
import { cardDef, liveCardText, outlookOf, responsesOf, tunedTo, viewOf } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { KEYS } from './play.tsx';
import { crowdedBattles, encounterBattles, showcase, withRival } from './real-battles.ts';
import { SIZES, sweep } from './sweep.ts';

vi.mock('../../components/battle/layout.ts', { spy: true });
const real = await vi.importActual('../../components/battle/layout.ts');

const statusesOf = ({ block, armour, statuses }) => [
  ...(block > 0 ? [`Block ${block}`] : []),
  ...(armour > 0 ? [`Armour ${armour}`] : []),
  ...statuses.map((status) => statusName(shipped, status)),
];

const textIn = (surface, area) => surface.area(area).lines().join(' ').replace(/\s+/g, ' ');

/** Each is in the text, or else is counted by a "+2" at its end. */
function unlisted(text, items) {
  const missing = items.filter((it) => !text.includes(it));
  return missing.length <= Number(text.match(/\+(\d+)(?: more)? *$/)?.[1] ?? 0) ? [] : missing;
}

/** What the engine says is there, and is not in its place on the screen. */
function hiddenIn(game, run) {
  const situation = situationOf(tunedTo(shipped, run.rules.tuning), run);
  const { battle, view, outlook } = situation;
  const [columns, rows] = game.size();
  const layout = real.layOutBattle(situation, { columns, rows });
  const surface = game.surface();
  const lacking = (area, ...items) => items.filter((it) => !textIn(surface, area).includes(it));
  const isCoached = game.pieces().some(({ y, lines }) => y === layout.advice.y && lines[0].length > 45);
  const held = (place, holder) => {
    const area = { ...place.held, height: place.held.height - Number(isCoached) };
    const text = textIn(surface, area);
    // A status may be given as its rule or its harm, which is the selected card's if it has one.
    const plays = situation.hand.flatMap(({ action }) => battle.enemies.map(({ uid }) => ({ ...action, target: uid })));
    const bearer = { uid: place.uid, statuses: holder.statuses, tell: holder.intent?.reason };
    const isSaidIn = ({ forecast }, { id }) =>
      threatsOn(shipped, bearer, forecast.harms).some(
        ({ status, wordings }) => status === id && wordings.some((it) => text.includes(it)),
      );
    const isSaid = (status) =>
      text.includes(statusName(shipped, status)) ||
      isSaidIn(outlook, status) ||
      [...situation.hand.map(({ action }) => action), ...plays].some((play) =>
        isSaidIn(situation.consider(play).outlook ?? outlook, status),
      );
    const unsaid = () => statusesOf({ ...holder, statuses: holder.statuses.filter((it) => !isSaid(it)) });
    return unlisted(text, statusesOf(holder)).length === 0 ? [] : unlisted(text, unsaid());
  };
  const missing = [
    ...battle.enemies.flatMap((enemy) => {
      const place = withRoomOfTheDead(layout, real.placeOf(layout, battle, enemy.uid));
      const { type, value, hits } = enemy.intent;
      const { needs } = outlook.openings.find((it) => it.enemy === enemy.uid) ?? {};
      const intent = textIn(surface, place.intent);
      const name = textIn(surface, { ...place.name, width: place.name.width + 1 });
      return [
        ...lacking(place.bar, `${enemy.hp}/${enemy.maxHp}`),
        ...(enemy.name.split(/[ -]/).some((word) => name.includes(word)) ? [] : [enemy.name]),
        ...(/\[\S.*\]/.test(intent) ? [] : ['a badge']),
        ...(type === 'ATTACK' ? lacking(place.intent, `${value * hits}`) : []),
        ...(needs && !/→|wrong-foots|fall/.test(intent) ? lacking(place.intent, ` ${needs}`) : []),
        ...(battle.enemies.length <= 4 && !place.size ? [`${enemy.name}'s picture`] : []),
        ...held(place, enemy),
      ];
    }),
    ...battle.droids.flatMap(({ hp }, order) => lacking(layout.droids[order].bar, `${hp}`)),
    ...lacking(layout.hand, ...battle.hand.flatMap((card) => cardDef(shipped, card).name.split(' '))),
    ...lacking(layout.hero.bar, `${view.player.hp}/${view.player.maxHp}`),
    ...(outlook.forecast.fatal === 'no' ? [] : lacking(layout.hero.name, 'FATAL')),
    ...held(layout.hero, battle),
    ...lacking(layout.energy, `${battle.energy}`),
    ...lacking(layout.tells, ...outlook.warnings.filter((it) => it.isWatched && it.isInReach).map(({ name }) => name)),
  ];
  return missing.map((it) => `does not show ${it}`);
}

const flat = ({ lines }) => lines.join(' ').replace(/[│║╚╝\s]+/g, ' ');

function cutSelection(game, run) {
  const { hand, enemies } = run.encounter;
  const face = game.pieces().find(({ lines }) => lines[0].startsWith('╔'));
  if (!face) return hand.length === 0 ? [] : ['shows no selection'];
  const board = { content: shipped, run, battle: run.encounter };
  const cards = hand.filter((card) => flat(face).includes(cardDef(shipped, card).name));
  const texts = cards.flatMap((card) => enemies.map(({ uid }) => liveCardText(board, card, uid)));
  const isWhole = game.pieces().some((piece) => texts.some((text) => flat(piece).includes(text)));
  return isWhole ? [] : [`does not show all of "${texts[0]}"`];
}

async function faultsIn(game, { name, run }, sizes) {
  await game.show(run);
  const faults = await sweep(game, sizes, () => [...hiddenIn(game, run), ...cutSelection(game, run)]);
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
  const { battle } = viewOf(shipped, run);
  const board = { content: shipped, run, battle: run.encounter };
  const { warnings, openings, forecast } = outlookOf(board);
  const pages = [];
  for (const _ of [...battle.enemies, ...warnings, 'other tells', 'you', ...battle.droids, ...battle.hand]) {
    pages.push(...game.pieces().map(flat));
    await game.press(KEYS.up);
  }
  const owed = [
    ...[battle, ...battle.enemies].flatMap(statusesOf),
    ...warnings.flatMap((it) => [it.name, ...responsesOf(board, it).map(({ text }) => text)]),
    ...openings.map(({ text }) => text),
    ...forecast.reasons,
  ];
  expect(owed.filter((it) => !pages.join(' ').includes(it))).toEqual([]);
});

test("a rival's picture has its epithet under it", async () => {
  const game = await showcase();
  await game.show(withRival(encounterBattles([...shipped.encounters.values()][0])[0]).run);
  await game.resize(140, 42);
  expect(game.screen()).toContain('Bartholomew Quillfeather the Thoroughly Unimpressed');
});

describe('the sweep fails when the layout', () => {
  test.each([
    ['puts the energy over an enemy', (it) => ({ energy: it.enemies.at(-1).name }), /is drawn over/],
    ['loses an enemy', (it) => ({ enemies: it.enemies.slice(0, -1) }), /does not show/],
    ['leaves the window', (it) => ({ energy: { ...it.energy, y: 24 } }), /leaves the window/],
  ])('%s', async (_name, damage, fault) => {
    const game = await showcase();
    vi.mocked(useBattleLayout).mockImplementation((situation) => {
      const layout = real.useBattleLayout(situation);
      return { ...layout, ...damage(layout) };
    });
    onTestFinished(() => vi.mocked(useBattleLayout).mockReset());
    expect((await faultsIn(game, crowded[0], [SIZES[0]])).join('\n')).toMatch(fault);
  });
});
