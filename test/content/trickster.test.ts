import { describe, expect, it } from 'vitest';
import { tellChange, tellState } from '../../components/details/outlook-words.ts';
import { legalActions, outlookOf } from '../../engine/index.ts';
import { Arena, live } from './cards-arena.ts';
import { stacksOf } from './cards-scenes.ts';

function arena(foes = ['post'], relics = []) {
  const game = new Arena({ content: live, foes, relics });
  Object.assign(game.board, { energy: 20, hand: [] });
  return game;
}
const playAll = (game, ...ids) => ids.flatMap((id) => game.playNew(id));
const hits = (events) => events.filter(({ type }) => type === 'damaged').map(({ amount }) => amount);
const poisonOn = (fighter) => stacksOf(fighter, 'poison');

describe('lies', () => {
  it('are recorded as the other type, and each pays the False Moustache', () => {
    const game = arena(['post'], ['false-moustache']);
    playAll(game, 'handshake', 'bouquet', 'strike');
    expect(game.board.memory.snapshot).toMatchObject({ attackCardsPlayed: 1, skillCardsPlayed: 1 });
    expect(game.board.player.block).toBe(4);
    expect(hits(game.playNew('tangled-web'))).toEqual([11]);
  });

  it('do not include a card that is passed off as what it is', () => {
    const game = arena();
    playAll(game, 'white-lies', 'quick-change', 'guard', 'relapse', 'strike');
    expect(game.board.counters.lies).toBe(3);
    expect(poisonOn(game.foe)).toBe(6);
  });

  it('keep a streak going for Old Routine, or break it', () => {
    const hitsAfter = (...ids) => hits(playAll(arena(), ...ids, 'old-routine')).filter((hit) => hit === 5).length;
    expect(hitsAfter()).toBe(1);
    expect(hitsAfter('guard', 'bouquet', 'guard')).toBe(4);
    expect(hitsAfter('guard', 'guard', 'empty-threat')).toBe(2);
    expect(hitsAfter('guard', 'guard', 'handshake')).toBe(1);
  });

  it('make the Whopper cheaper, and the Confession longer', () => {
    const game = arena();
    playAll(game, 'straight-face', 'strike', 'strike', 'strike');
    const { energy } = game.board;
    game.playNew('whopper');
    expect(energy - game.board.energy).toBe(2);
    expect(hits(game.playNew('confession'))).toEqual([3, 3, 3, 3]);
  });
});

describe('a Duped foe', () => {
  it('reacts once to a tell that does not show, as the panel warns, and the memory is untouched', () => {
    const game = arena(['watcher']);
    const warning = () => outlookOf({ content: live, run: game.state, battle: game.board }).warnings[0];
    const unduped = warning();
    game.playNew('tall-story');
    expect(warning()).toMatchObject({ tell: 'flurry', willShow: 'no', willProvoke: 'yes' });
    expect([tellChange(unduped, warning()), tellState(live, warning())]).toEqual(['fakes', 'is faked']);
    game.endTurn();
    expect(game.foe.intent.reason.tell).toBe('flurry');
    expect(game.board.memory.snapshot.cardsPlayedLastTurn).toBe(1);
    game.endTurn();
    expect(game.foe.intent.reason).toBeUndefined();
  });

  it('sees nothing if it is also Blind', () => {
    const game = arena(['watcher']);
    playAll(game, 'tall-story', 'hex');
    game.endTurn();
    expect(game.foe.intent.reason).toBeUndefined();
  });

  it('can have the rug pulled, which a foe with no opening cannot', () => {
    const game = arena(['watcher']);
    playAll(game, 'banana-skin', 'needle', 'pull-the-rug');
    expect(poisonOn(game.foe)).toBe(0);
    game.endTurn();
    game.playNew('pull-the-rug');
    expect(poisonOn(game.foe)).toBe(5);
    game.playNew('fleece');
    expect(game.state.gold).toBe(15);
  });
});

describe('Poison', () => {
  it('drunk from Both Cups is handed on threefold', () => {
    const game = arena();
    playAll(game, 'both-cups', 'both-cups', 'swap-glasses');
    expect([poisonOn(game.board.player), poisonOn(game.foe)]).toEqual([0, 5 + 5 + 5 + 3 * 4]);
  });

  it('works twice a round under Relapse', () => {
    const game = arena();
    playAll(game, 'sweetener', 'relapse');
    game.endTurn();
    expect([game.foe.hp, poisonOn(game.foe)]).toEqual([990, 4]);
  });

  it('improves in a Vintage that is kept', () => {
    const game = arena();
    const vintage = game.deal('vintage');
    game.endTurn();
    game.endTurn();
    game.play(vintage);
    expect(poisonOn(game.foe)).toBe(3 + 2 + 2);
  });
});

describe('looking ahead', () => {
  it('discards, which sets off the cards and the powers that care', () => {
    const game = arena();
    game.board.draw = ['guard', 'bad-oysters', 'butterfingers'].map((id) => game.make(id));
    game.playNew('card-sharp');
    expect(hits(game.answer()).sort((a, b) => b - a)).toEqual([13, 3, 3, 3]);
    expect(poisonOn(game.foe)).toBe(3);
  });

  it('Your Card? fetches the one card that it makes free', () => {
    const game = arena();
    game.board.draw = ['crack', 'crack'].map((id) => game.make(id));
    game.deal('strike');
    game.playNew('your-card');
    game.answer();
    game.board.energy = 0;
    const plays = legalActions(live, game.state).filter(({ type }) => type === 'playCard');
    expect(plays.map(({ card }) => card)).toEqual([game.board.hand[1].uid]);
    expect(game.board.draw[0].turnCostChange).toBeUndefined();
  });
});

describe('the File', () => {
  it('takes a forged mark for the habit chosen', () => {
    const game = arena();
    game.option = 1;
    game.playNew('false-papers');
    game.answer();
    expect(game.state.file.marks).toEqual({ hexer: 1 });
  });

  it('pays for Burnt Letters from the most marked habit, and not at all if it is empty', () => {
    const game = arena();
    game.playNew('burnt-letters');
    expect(game.board.energy).toBe(20);
    game.state = { ...game.state, file: { marks: { flurry: 1, burst: 3 }, known: ['burst'] } };
    game.playNew('burnt-letters');
    const { marks, known } = game.state.file;
    expect([game.board.energy, marks, known]).toEqual([22, { flurry: 1, burst: 2 }, []]);
  });
});
