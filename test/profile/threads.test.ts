import { describe, expect, it } from 'vitest';
import { deedsLeadingTo } from '../../engine/content/threads.ts';
import { BLANK_PROFILE, createRun, deedsIn, isAnEnd, threadsOf, viewOf } from '../../engine/index.ts';
import { openChance } from '../../engine/rooms/chance.ts';
import { loadContent } from '../../src/content/load.ts';
import { stillWorld } from '../../src/scenes/stage.ts';
import { planRun } from '../../src/session/new-run.ts';
import { packOf, problemsIn } from '../src/content/packs.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import { Player } from './player.ts';

const links = [...shipped.events.values()].filter(({ thread }) => thread);
const names = [...new Set(links.map(({ thread }) => thread))];
const ends = [...deedsIn(shipped).values()].filter((deed) => isAnEnd(shipped, deed));

const LULL = {
  id: 'lull',
  name: 'A Lull',
  text: 'Quiet.',
  weight: 0.0001,
  choices: [{ label: 'On', outcomes: [{ text: 'On.' }] }],
};
const SCRIPT = [{ roomType: 'EVENT' }, { roomType: 'EVENT' }, { roomType: 'FINAL' }];

/** Two chance rooms and a boss, with no events but that thread's and a rare lull, and gold for any choice. */
function corridorOf(thread) {
  const { bargain, ...standard } = shipped.modes.get('standard');
  const others = [...shipped.events.values()].filter((event) => event.thread !== thread);
  return contentWith({
    events: [LULL, ...others.map((event) => ({ ...event, pooled: false }))],
    modes: [{ ...standard, script: SCRIPT }],
    characters: [{ ...shipped.characters.get('wanderer'), gold: 200 }],
  });
}

const setupFor = (content, profile, asked = {}, seed = 'fresh') =>
  planRun(content, profile, asked, { startedAt: '2030-01-01T00:00:00.000Z', world: stillWorld(seed), host: null })
    .setup;

const chanceOf = (player) => viewOf(player.content, player.run).chance;

/** Abandons any run, begins one as the title screen would, and walks into its first room. */
function nextRun(content, profile, asked) {
  const player = new Player(content, setupFor(content, profile, asked), profile);
  player.act(player.actions.find(({ type }) => type === 'enterNode'));
  return player;
}

function chooseAndWalkOn(player, index) {
  player.act({ type: 'choose', index });
  while (player.run.picks.length > 0 || chanceOf(player).question) player.act(player.actions[0]);
  player.act({ type: 'leave' });
  player.act(player.actions.find(({ type }) => type === 'enterNode'));
}

/** Every way on from this profile, a run at a time and through a save, to the players who have reached an end. */
function* playedToEnds(content, profile) {
  const latest = profile.deeds?.at(-1);
  const { event, text, choices } = chanceOf(nextRun(content, profile));
  const recalled = content.events.get(event).recalls?.find(({ deed }) => deed === latest);
  if (latest) expect(text.slice(0, recalled.text.length)).toBe(recalled.text);
  for (const index of choices.keys()) {
    const player = nextRun(content, profile);
    chooseAndWalkOn(player, index);
    expect(chanceOf(player).event).toBe('lull');
    player.reload();
    if (player.profile.deeds?.at(-1) === latest) continue;
    if (threadsOf(content, player.profile.deeds)[0].isOver) yield player;
    else yield* playedToEnds(content, player.profile);
  }
}

const drawnFrom = (content, setup, seeds) =>
  Array.from({ length: seeds }, (_, seed) => {
    const run = { ...createRun(content, setup).state, seed: `draw-${seed}` };
    return content.events.get(openChance({ content, run, events: [] }).event);
  });

describe('the threads', () => {
  it('are six, each of which branches', () => {
    expect(names).toHaveLength(6);
    for (const name of names) {
      const depths = links.filter(({ thread }) => thread === name).map((link) => deedsLeadingTo(shipped, link).length);
      expect(depths.sort()).toEqual([0, 1, 1, 2, 2]);
    }
  });

  it.each(names)('%s can be played to each of its ends, over three runs, and is then over', (name) => {
    const content = corridorOf(name);
    const players = [...playedToEnds(content, BLANK_PROFILE)];
    const reached = new Set(players.map(({ profile }) => profile.deeds.at(-1)));
    expect(reached).toEqual(new Set(ends.filter(({ thread }) => thread === name).map(({ id }) => id)));
    for (const { profile, unlocks } of players) {
      expect(profile.deeds).toHaveLength(3);
      expect(unlocks).toContain('One Less Loose End');
      expect(chanceOf(nextRun(content, profile)).event).toBe('lull');
    }
  });

  it('earn an achievement at three ends, and at six', () => {
    let profile = BLANK_PROFILE;
    const unlocks = names.map((name) => {
      const content = corridorOf(name);
      return [1, 2, 3].flatMap(() => {
        const player = nextRun(content, profile);
        player.act({ type: 'choose', index: 0 });
        profile = player.profile;
        return player.unlocks.filter((it) => ['Old Acquaintance', 'All Sewn Up'].includes(it));
      });
    });
    expect(unlocks).toEqual([[], [], ['Old Acquaintance'], [], [], ['All Sewn Up']]);
  });

  it('have news at the Front Desk of each end, and change nothing else about how a run begins', () => {
    const { rules, ...fresh } = createRun(shipped, { seed: 'desk', deeds: [] }).state;
    const told = ends.map(({ id, link }) => {
      const { state } = createRun(shipped, { seed: 'desk', deeds: [...deedsLeadingTo(shipped, link), id] });
      expect(state).toEqual({ ...fresh, rules: { ...rules, deeds: state.rules.deeds } });
      return viewOf(shipped, state).chance.text;
    });
    expect(new Set([...told, shipped.events.get('front-desk').text]).size).toBe(ends.length + 1);
  });

  it('bring a waiting link to at least one chance room in four', () => {
    const drawn = drawnFrom(shipped, { seed: 'x', deeds: ['fern-watered'] }, 100).map(({ id }) => id);
    expect(drawn.filter((id) => id === 'fern-promoted').length).toBeGreaterThanOrEqual(25);
    expect(drawn.filter((id) => /fern/.test(id) && id !== 'fern-promoted')).toEqual([]);
  });
});

describe('a deed', () => {
  const content = corridorOf('The Fern');
  const having = (...deeds) => ({ ...BLANK_PROFILE, deeds });

  it('outlasts a death, and one whose event is gone is kept', () => {
    const player = nextRun(content, having('long-gone'));
    chooseAndWalkOn(player, 1);
    while (!player.run.ending) player.act(player.actions.find(({ type }) => type === 'endTurn') ?? player.actions[0]);
    expect(player.run.ending.outcome).toBe('defeat');
    expect(player.profile.deeds).toEqual(['long-gone', 'fern-robbed']);
    expect(chanceOf(nextRun(content, player.profile)).event).toBe('fern-solicitor');
  });

  it('shows the choice that needs it, which is otherwise hidden', () => {
    const labels = (...deeds) => chanceOf(nextRun(content, having(...deeds))).choices.map(({ label }) => label);
    expect(labels('fern-watered', 'fern-backed')).toEqual([
      ...labels('fern-robbed', 'fern-paid'),
      'Water it, as you used to',
    ]);
  });

  it('is in the recorded setup, so that the same actions give the same run', () => {
    const player = nextRun(content, having('fern-watered'));
    chooseAndWalkOn(player, 0);
    const { setup, actions } = player.profile.run.recording;
    const again = new Game(setup, content);
    for (const action of actions) again.act(action);
    expect(again.state).toEqual(player.run);
    expect(again.state.deeds).toEqual(['fern-backed']);
  });

  it.each([
    { seed: 'mine' },
    { seed: 'daily-2030-01-01' },
    { mode: 'demo' },
    { mode: 'sprint' },
    { fight: ['sexton'] },
  ])('stays out of a run with %j, which meets no link', (asked) => {
    const setup = setupFor(shipped, having('fern-watered'), asked);
    expect(setup.deeds).toBeUndefined();
    if (asked.seed) expect(drawnFrom(shipped, setup, 30).filter(({ thread }) => thread)).toEqual([]);
  });
});

describe("a pack's thread", () => {
  const link = (id, deed, more) => ({
    ...LULL,
    id,
    thread: 'The Cat',
    weight: 1000,
    choices: [{ label: 'On', outcomes: [{ text: 'On.', deed: { id: deed, text: 'Done.' } }] }],
    ...more,
  });
  const recalling = (deed) => ({ recalls: [{ deed, text: 'Again.' }] });

  it("is followed in a modded run, and the game's own are not", () => {
    const events = [link('cat', 'fed'), link('cats', 'kept', { ...recalling('fed'), weight: 25 })];
    const content = loadContent(packOf({ 'events.json': events }));
    const setup = setupFor(content, { ...BLANK_PROFILE, deeds: ['fern-watered', 'fed'] });
    const met = drawnFrom(content, setup, 40).filter(({ thread }) => thread);
    expect(new Set(met.map(({ id }) => id))).toEqual(new Set(['cats']));
  });

  it.each([
    ['There is no deed "fedd". Did you mean "fed"?', [link('cat', 'fed'), link('cats', 'kept', recalling('fedd'))]],
    ['There is no deed "nope".', [link('cat', 'fed', { requires: { deed: 'nope' } })]],
    ['Only an event with a "thread" records a deed.', [link('cat', 'fed', { thread: undefined })]],
    ['records this deed too.', [link('cat', 'fed'), link('cats', 'fed')]],
    ['This deed belongs to the thread "The Fern".', [link('cat', 'fed', recalling('fern-cut'))]],
    ['Nothing leads here', [link('cat', 'fed', recalling('fed'))]],
  ])('is refused with: %s', (words, events) => {
    expect(problemsIn(packOf({ 'events.json': events })).map(({ text }) => text)).toEqual([
      expect.stringContaining(words),
    ]);
  });
});
