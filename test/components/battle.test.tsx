import { describe, expect, test } from 'vitest';
import { contentWith } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { contentOf, entries, fight, props, room, SAGA } from './props.ts';

const { enter, escape: esc, right, left, up, down } = KEYS;
const times = (count, id) => Array(count).fill(id);
const stageOf = (game) => game.screen().split('\n').slice(0, 21).join('\n');

const wordsOn = (game) =>
  game
    .pieces()
    .flatMap(({ lines }) => lines)
    .join(' ')
    .replace(/[│\s]+/g, ' ');

function placeOfText(screen, text) {
  const lines = screen.slice(0, screen.indexOf(text)).split('\n');
  expect(screen).toContain(text);
  return [lines.length, lines.at(-1).length];
}

/** Every distinct screen until the animation ends. */
async function film(game) {
  const screens = [];
  while (game.screen().includes('Any key')) {
    if (screens.at(-1) !== game.screen()) screens.push(game.screen());
    await game.wait(40);
  }
  return screens;
}

test('from played cards to a changed intent on the screen', async () => {
  const game = await play(fight(['dark-acolyte'], times(5, 'tap')));
  await game.press('1', '1', '1');
  expect(game.screen()).toMatch(/next: \+4 Strength, \+4 Armour[\s\S]*!Aggressive ●●●\+[\s\S]*Fills Aggressive/);
  await game.press('1');
  expect(game.screen()).toContain('!Aggressive ●●●●');
  await game.press('e');
  expect(game.screen()).toMatch(/! \+4 Armour[\s\S]*noticed Aggressive[\s\S]*\+4 Strength/);

  const calm = await play(fight(['dark-acolyte'], times(5, 'tap')));
  await calm.press('1', '1', '1', 'e');
  expect(calm.screen()).toContain('[Attack 11');
});

test('an illegal play says why, and changes nothing', async () => {
  const game = await play(fight(['ogre'], times(3, 'crack')));
  await game.press('1');
  const before = stageOf(game);
  await game.press('9');
  expect(game.screen()).toContain('You hold no card 9.');
  await game.press('1');
  expect(game.screen()).toContain('Crack costs 2 energy, and you have 1.');
  expect(stageOf(game)).toBe(before);
});

test('the preview shows its workings, and is what happens', async () => {
  const game = await play(fight(['ogre'], ['crack', 'strike']));
  await game.playCard('Crack');
  expect(game.screen()).toContain('Ogre 32 → 23 HP. A hit is 6 x1.5 Vulnerable.');
  await game.press(enter);
  expect(game.screen()).toContain('23/40');
});

describe('targets', () => {
  const pair = fight(['imp', 'ogre'], times(3, 'strike'));

  test('are chosen with the arrows or a digit', async () => {
    const game = await play(pair);
    await game.press('1', right, enter, '1', '1');
    expect(game.screen()).toMatch(/6\/12.*34\/40/);
  });

  test('a cancelled selection is not remembered', async () => {
    const game = await play(pair);
    const before = game.screen();
    await game.press('1', esc);
    expect(game.screen()).toBe(before);
  });

  test('a potion is aimed like a card', async () => {
    const game = await play(room('COMBAT'));
    await game.press(enter, 'p', enter);
    expect(game.screen()).toContain('2/12');
  });
});

describe('undo', () => {
  test('takes back each play of the turn, and what it taught', async () => {
    const game = await play(fight(['dark-acolyte'], times(5, 'tap')));
    const before = stageOf(game);
    await game.press('1', '1', 'u', 'U');
    expect(stageOf(game)).toBe(before);
  });

  test('is refused once a card has been drawn', async () => {
    const game = await play(fight(['ogre'], ['study', ...times(6, 'tap')]));
    await game.playCard('Study');
    await game.press('u');
    expect(game.screen()).toContain('Nothing to take back');
  });

  test('is how Esc cancels a card that asks a question', async () => {
    const game = await play(fight(['ogre'], times(3, 'sift')));
    const before = stageOf(game);
    await game.press('1', esc);
    expect(stageOf(game)).toBe(before);
  });
});

describe('a fatal end of turn', () => {
  test('asks once while a card can still be played', async () => {
    const game = await play(fight(['ogre'], ['guard'], { hp: 5 }));
    await game.press('e');
    expect(game.screen()).toContain('Ending the turn now is fatal');
    await game.press('e');
    expect(game.screen()).toContain('Slain by Ogre');
  });

  test('does not ask when nothing can be done', async () => {
    const game = await play(fight(['ogre'], ['tap'], { hp: 5 }));
    await game.press('1', 'e');
    expect(game.screen()).toContain('Defeat');
  });
});

test('a card too wordy for any face is whole while it is selected', async () => {
  const game = await play(fight(['imp'], times(5, 'saga')));
  expect(wordsOn(game)).toContain(SAGA);
});

test('a fourth droid says which it replaces, before it is played', async () => {
  const game = await play(fight(['ogre'], times(4, 'deploy-droid')));
  await game.press('1', '1');
  expect(game.screen()).not.toMatch(/replace/i);
  await game.press('1');
  expect(game.screen()).toContain('Replaces your Sentry.');
  expect(game.screen().match(/replaced|goes/g)).toHaveLength(1);
});

describe('a tell', () => {
  const jumpy = (id, ...tells) => ({
    ...props.enemies.get('imp'),
    id,
    hp: 90,
    reactions: tells.map((tell, place) => ({ tell, note: 'minds', multiplier: 2 + place })),
  });
  const content = contentOf({
    ...entries,
    enemies: [...entries.enemies, jumpy('idler', 'hesitant'), jumpy('picky', 'predictable', 'flurry')],
  });

  const withDroids = contentWith({ enemies: [jumpy('foreman', 'delegating')] });

  test('is a quiet meter until a play would fill it, and then its result is on the enemy', async () => {
    const game = await play(fight(['imp'], times(5, 'tap')));
    await game.press('1', '1');
    expect(game.screen()).toContain(' Flurry ●●+○');
    expect(game.screen()).not.toContain('next:');
    await game.press(up, right);
    expect(game.screen()).toContain('Flurry fills with 2 more cards. Then Imp hits for 10 instead of 5.');
    await game.press('1');
    expect(game.screen()).toMatch(/next: 5 → 10[\s\S]*!Flurry ●●●\+[\s\S]*Fills Flurry/);
  });

  test('about unspent energy raises no alarm while a card could spend it', async () => {
    const game = await play(fight(['idler'], ['strike', 'strike']), { content });
    expect(game.screen()).toContain(' Hesitant ○');
    expect(game.screen()).not.toContain('next:');
    await game.press('1');
    expect(game.screen()).toMatch(/next: 5 → 10[\s\S]*!Hesitant \+/);
  });

  test('that the deck cannot fill is left to Inspect', async () => {
    const game = await play(fight(['foreman'], ['strike']), { content: withDroids });
    expect(game.screen()).not.toContain('Delegating');
    await game.press(up, enter, down);
    expect(wordsOn(game)).toMatch(/Delegating.*Nothing that you have adds to it/);
  });

  test('that only droids can fill has a meter for a deck with one', async () => {
    const game = await play(fight(['foreman'], ['deploy-droid']), { content: withDroids });
    expect(game.screen()).toContain('Delegating ○');
  });

  test('that is full and brings no reaction says that it is safe', async () => {
    const reactions = [{ tell: 'flurry', note: 'doubles', multiplier: 2, cooldown: 1 }];
    const resting = contentWith({ ...entries, enemies: [...entries.enemies, { ...jumpy('weary'), reactions }] });
    const game = await play(fight(['weary'], times(5, 'tap')), { content: resting, columns: 100 });
    await game.press('1', '1', '1', '1');
    expect(game.screen()).not.toContain('●●●● safe');
    await game.press('e', '1', '1', '1', '1');
    expect(game.screen()).toContain(' Flurry ●●●● safe');
  });

  test('that beats another is marked once, and only its result shows', async () => {
    const game = await play(fight(['picky'], times(5, 'tap')), { content, columns: 100 });
    await game.press('1', '1', '1', '1');
    expect(game.screen()).toMatch(/ Flurry ●●●● +!Predictable ●●● wins/);
    expect(game.screen().match(/next: .*\d/g)).toEqual(['next: 5 → 10']);
  });
});

test('an attack shows its total, and what the selected card would make of it', async () => {
  const game = await play(fight(['ogre', 'imp'], ['strike', 'strike']));
  expect(game.screen()).toMatch(/\[Attack 8\][\s\S]*in 2 hits/);
  await game.press('1', '2', '1');
  expect(game.screen()).toMatch(/Attack 5→0[\s\S]*lose 13 → 8[\s\S]*Kills Imp/);
});

test('the dead leave a gap, so nobody moves', async () => {
  const game = await play(
    { screen: 'practice', setup: { seed: 'stage', fight: ['trio'], deck: times(2, 'strike') } },
    {
      content: contentOf({
        ...entries,
        encounters: [
          ...entries.encounters,
          { id: 'trio', dungeon: 'cellar', pool: 'normal', enemies: ['ogre', 'imp', 'void-knight'] },
        ],
      }),
    },
  );
  const places = () => ['40/40', '72/72', '70/70', 'Energy'].map((text) => placeOfText(game.screen(), text));
  const before = places();
  await game.press('1', '2', '1', '2');
  expect(game.screen()).not.toContain('Imp');
  expect(places()).toEqual(before);
});

test('a big hand keeps every name in sight, and the selected card whole', async () => {
  const game = await play(fight(['ogre'], ['study', ...times(5, 'guard'), ...times(5, 'strike')]));
  await game.playCard('Study');
  for (let place = 1; place <= 10; place++) {
    expect(game.screen().match(/Guard|Strike/g)).toHaveLength(10);
    const [face] = game.pieces().filter(({ lines }) => lines[0].startsWith('╔'));
    expect(face.lines.join(' ')).toMatch(new RegExp(`(Block|damage)\\..* ${place % 10} `));
    expect(face.lines[0]).toHaveLength(16);
    await game.press(right);
  }
});

test('a Blind watcher is no cause for alarm', async () => {
  const game = await play(fight(['imp'], ['smoke', ...times(4, 'tap')]));
  for (const name of ['Tap', 'Tap', 'Tap', 'Tap']) await game.playCard(name);
  expect(game.screen()).toContain('!Flurry');
  await game.playCard('Smoke');
  expect(game.screen()).not.toMatch(/!Flurry|next:/);
  await game.press(up, right);
  expect(game.screen()).toContain('Flurry is full. Then Imp is Blind.');
});

test("a tell that only the player's own cards read is shown too", async () => {
  const effects = [{ type: 'DRAW', value: 1, if: { of: 'tell', tell: 'digging' } }];
  const pry = { id: 'pry', name: 'Pry', type: 'SKILL', cost: 0, effects };
  // Marking a habit is not reading it.
  const confess = { ...pry, id: 'confess', name: 'Confess', effects: [{ type: 'MARK', value: 1, tell: 'digging' }] };
  const content = contentWith({ cards: [pry, confess] });
  const game = await play(fight(['dark-acolyte'], ['pry', 'confess']), { content, columns: 120, rows: 40 });
  await game.press(up, left, left);
  expect(wordsOn(game)).toMatch(/▸Digging ○.*more cards? drawn. It counts for your Pry\./);
});

describe('a card that', () => {
  const holding = (card, count = 1) => {
    const content = contentWith({ cards: [{ id: 'odd', name: 'Odd', type: 'SKILL', cost: 0, effects: [], ...card }] });
    return play(fight(['dark-acolyte'], times(count, 'odd')), { content });
  };
  const block = (value) => ({ type: 'BLOCK', value });

  test('is cheaper just now shows what it would cost', async () => {
    const game = await holding({ cost: 3, discount: 2, effects: [block(4)] });
    expect(game.screen()).toMatch(/╔ 1◆/);
  });

  test('offers options takes a digit', async () => {
    const game = await holding({ effects: [{ type: 'ONE_OF', options: [[block(4)], [block(9)]] }] });
    await game.press('1');
    await game.press(right);
    expect(wordsOn(game)).toMatch(/Option 1.*Gain 4.*Option 2.*Gain 9.*\+9 Block\./);
    await game.press('2');
    expect(game.screen()).toMatch(/Block 9[\s\S]*Energy/);
  });

  test('asks for up to so many cards can be given fewer', async () => {
    const game = await holding({ effects: [{ type: 'CHOOSE', verb: 'discard', value: 3, upTo: true }] }, 5);
    await game.press('1', '1', 'n');
    expect(game.screen()).toMatch(/Turn 1[\s\S]*Discard 2[\s\S]*E end turn/);
  });
});

describe('an opening', () => {
  const status = { ...props.statuses.get('vulnerable'), id: 'wrong-footed', name: 'Wrong-footed' };
  const openings = { status: status.id, energy: 1, damageShare: 0.2, damageRange: [8, 30] };
  const content = {
    ...props,
    statuses: new Map([...props.statuses, [status.id, status]]),
    tuning: { ...props.tuning, openings },
  };

  test('shows its progress, and is seen to be met', async () => {
    const game = await play(fight(['imp'], [...times(3, 'tap'), 'guard', 'guard']), { content, animation: true });
    await game.press('1', '1', '1', '1', '1', 'e', 'x');
    expect(wordsOn(game)).toContain('noticed Flurry Your opening: Block 10 ! Attack 10');
    await game.playCard('Guard');
    await game.press('x');
    expect(wordsOn(game)).toContain('Block 5 more');
    await game.playCard('Guard');
    await game.press('x');
    expect(wordsOn(game)).toContain('Will be wrong-footed');
    await game.press('e');
    expect((await film(game)).join()).toContain('It takes +50% damage. +1 energy next turn.');
    expect(game.screen()).toContain('Wrong-footed 1');
    await game.press('g');
    expect(game.screen()).toContain('You wrong-foot Imp! It takes +50% damage. +1 energy next turn.');
  });
});

test('moving the cursor moves nothing else', async () => {
  const game = await play(fight(['imp', 'ogre']), { columns: 120, rows: 40 });
  const places = () =>
    ['12/12', '40/40', '70/70', 'Flurry', 'Energy', 'Draw'].map((it) => placeOfText(game.screen(), it));
  const before = places();
  for (const key of [right, right, right, right]) {
    await game.press(key);
    expect(places()).toEqual(before);
  }
});

test('a fatal turn is counted to its end, so that the player can see how much Block they need', async () => {
  const game = await play(fight(['imp', 'ogre'], ['guard'], { hp: 3 }));
  expect(game.screen()).toContain('[FATAL -13 → -8]');
  await game.press(up, left);
  expect(game.screen()).toContain('Ending the turn costs 13 HP, which is fatal.');
  await game.press('1');
  expect(game.screen()).toContain('Ending the turn costs 8 HP, which is fatal.');
});

test('a turn that costs nothing says so, and never as 0 HP', async () => {
  const game = await play(fight(['imp'], ['guard']));
  expect(game.screen()).toContain('[lose 5 → safe]');
  await game.press('1');
  expect(game.screen()).toContain('You [safe]');
});

test("Block that the turn's end will bring is shown, so that the loss adds up", async () => {
  const triggers = [{ on: 'turnEnd', effects: [{ type: 'BLOCK', value: 4, target: 'self' }] }];
  const effects = [{ type: 'STATUS', status: 'braced', value: 1, target: 'self' }];
  const content = contentWith({
    statuses: [{ id: 'braced', name: 'Braced', kind: 'buff', triggers }],
    cards: [{ id: 'brace', name: 'Brace', type: 'SKILL', cost: 0, effects }],
  });
  const game = await play(fight(['dark-acolyte'], ['brace']), { content });
  await game.press('e');
  await game.press('1');
  expect(game.screen()).toMatch(/Attack 12[\s\S]*will lose 8[\s\S]*4 Block coming/);
});

test("an opening that asks for a change says what to do, in the tell's own terms", async () => {
  const reactions = [{ tell: 'hesitant', note: 'minds', multiplier: 2, opening: { type: 'change' } }];
  const content = contentWith({ enemies: [{ ...props.enemies.get('imp'), id: 'idler', reactions }] });
  const game = await play(fight(['idler'], ['strike']), { content });
  await game.press('e');
  expect(game.screen()).toContain('Your opening: use all energy');
});

test('a lone enemy and the hero stand well in from the edges', async () => {
  const game = await play(fight(['ogre'], ['guard']), { columns: 120, rows: 36 });
  expect(placeOfText(game.screen(), '70/70')[1]).toBeGreaterThan(30);
  expect(placeOfText(game.screen(), '40/40')[1]).toBeLessThan(85);
});

test('inspecting an enemy gives the numbers of its reaction', async () => {
  const game = await play(fight(['dark-acolyte'], ['guard']), { columns: 200, rows: 40 });
  await game.press(up, enter);
  expect(wordsOn(game)).toMatch(/defends again, for 4 Armour and 4 Strength/);
});

test('a pick that leads to another is not logged as an undo', async () => {
  const effects = [{ type: 'CHOOSE', verb: 'stack', value: 2 }];
  const content = contentWith({ cards: [{ id: 'plan', name: 'Plan', type: 'SKILL', cost: 0, effects }] });
  const game = await play(fight(['dark-acolyte'], times(4, 'plan')), { content });
  await game.press('1', '1');
  expect(game.screen()).toContain('Put a card on top');
  await game.press('g');
  expect(game.screen()).not.toContain('You take that back.');
  await game.press(esc, 'u', 'g');
  expect(game.screen()).toContain('You take that back.');
});
