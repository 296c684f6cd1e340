import type { BattleContext } from '../battle/context.ts';
import { memoizePair } from '../common/helpers.ts';
import { type Content, cardDef, lookUp } from '../content/content.ts';
import type { Counter, TellDef } from '../content/schemas/tells.ts';
import { recordsIn } from '../content/walk.ts';

/** The kinds of fact that only some decks can bring about. Any deck can bring about the others. */
type Means = 'meters' | 'droids' | 'healing' | 'drawing' | 'debuffs' | 'harmfulStatuses';

const MEANS_OF_EFFECTS: Readonly<Record<string, Means>> = {
  DEPLOY: 'droids',
  HEAL: 'healing',
  MAX_HP: 'healing',
  DRAW: 'drawing',
  METER: 'meters',
  WRONG_FOOT: 'debuffs',
};

/** What a card, relic, potion, status or droid can do, by itself or through the things that it names. */
const meansOf = memoizePair((content: Content, entry: object): ReadonlySet<Means> => {
  const means = new Set<Means>();
  const reached = new Set([entry]);
  for (const thing of reached) {
    const isStatus = 'id' in thing && content.statuses.get(`${thing.id}`) === thing;
    for (const [{ type, status, droid, card }] of recordsIn(thing)) {
      if (typeof type !== 'string') continue;
      const direct = MEANS_OF_EFFECTS[type];
      if (direct) means.add(direct);
      if (isStatus && (type === 'DAMAGE' || type === 'LOSE_HP')) means.add('harmfulStatuses');
      const given = content.statuses.get(`${status}`);
      if (given?.kind === 'debuff' || given?.signed) means.add('debuffs');
      for (const made of [given, content.droids.get(`${droid}`), content.cards.get(`${card}`)]) {
        if (made) reached.add(made);
      }
    }
  }
  return means;
});

function thingsOf({ content, run, battle }: BattleContext): object[] {
  const statuses = [battle.player, ...battle.enemies].flatMap((fighter) =>
    fighter.statuses
      .map(({ id }) => lookUp(content.statuses, id))
      .filter(({ kind }) => fighter === battle.player || kind === 'debuff'),
  );
  return [
    ...[...battle.hand, ...battle.draw, ...battle.discard].map((card) => cardDef(content, card)),
    ...run.relics.map((id) => lookUp(content.relics, id)),
    ...run.potions.map((id) => lookUp(content.potions, id)),
    ...battle.droids.map(({ id }) => lookUp(content.droids, id)),
    ...statuses,
  ];
}

function meansNeeded(event: Counter['events'][number], where: Counter['where']): Means | undefined {
  const from = `${where?.from}`;
  if (event === 'droidDeployed' || from === 'droid') return 'droids';
  if (from === 'status' && event !== 'hpLost') return 'harmfulStatuses';
  const byEvent: Partial<Record<typeof event, Means>> = { healed: 'healing', drew: 'drawing', hexed: 'debuffs' };
  return byEvent[event];
}

/** Low HP is in reach from this many times its mark, since a play may cost HP. */
const NEAR_LOW_HP = 2;

const isNearLowHp = ({ run, battle: { player } }: BattleContext): boolean =>
  player.hp <= NEAR_LOW_HP * player.maxHp * run.rules.tuning.lowHp;

/** Whether anything that the player has could add to a tell. */
export function canFeed(board: BattleContext, { counters }: TellDef): boolean {
  const has = (means: Means | undefined): boolean =>
    !means ||
    (means === 'droids' && board.battle.droids.length > 0) ||
    thingsOf(board).some((thing) => meansOf(board.content, thing).has(means));
  return counters.some(
    ({ events, where }) => (!where?.atLowHp || isNearLowHp(board)) && events.some((it) => has(meansNeeded(it, where))),
  );
}

/** Whether anything that the player has could empty a meter, or fill one outright. */
export const canSetMeters = (board: BattleContext): boolean =>
  thingsOf(board).some((thing) => meansOf(board.content, thing).has('meters'));

/** Whether the player's things could put a droid on the field. */
export const canHaveDroids = (board: BattleContext): boolean =>
  board.battle.droids.length > 0 ||
  [...board.run.deck.map((card) => cardDef(board.content, card)), ...thingsOf(board)].some((thing) =>
    meansOf(board.content, thing).has('droids'),
  );
