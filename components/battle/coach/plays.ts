// The coach finds a card for its purpose by trying each in the engine, and so knows no card by name.
import {
  type Action,
  type BattleContext,
  type BriefOutlook,
  briefOutlookOf,
  canTakeBack,
  type EnemyView,
  legalActions,
  PLAYER,
  reduce,
} from '../../../engine/index.ts';
import type { HeldCard, Situation } from '../../details/situation.ts';

export const isWrongFooted = ({ content }: Situation, { statuses }: EnemyView): boolean =>
  statuses.some(({ id }) => id === content.tuning.openings?.status);

const cardOf = ({ hand }: Situation, play: Action | undefined): HeldCard | undefined =>
  hand.find(({ uid }) => play?.type === 'playCard' && play.card === uid);

/** The first card of the hand after which `holds` would. */
export function cardThat(situation: Situation, holds: (after: BriefOutlook) => boolean): HeldCard | undefined {
  const play = legalActions(situation.content, situation.board.run).find((action) => {
    const after = action.type === 'playCard' && situation.consider(action).outlook;
    return after && holds(after);
  });
  return cardOf(situation, play);
}

export const cardThatWins = (situation: Situation): HeldCard | undefined =>
  cardThat(situation, ({ preview }) => preview?.wins === 'yes');

export const cardThatHurts = (situation: Situation): HeldCard | undefined =>
  cardThat(situation, ({ preview }) => preview?.blows.some(({ target }) => target !== PLAYER) ?? false);

export const cardThatBlocks = (situation: Situation): HeldCard | undefined =>
  cardThat(
    situation,
    ({ preview, forecast }) =>
      Boolean(preview?.block.min) && forecast.hpLost.max < situation.outlook.forecast.hpLost.max,
  );

const MOST_TRIES = 120;

/** The first play of a shortest sure way to wrong-foot an enemy. Plays that draw or roll would give secrets away. */
function wayToWrongFoot(start: BattleContext, uid: number): Action | undefined {
  const { content } = start;
  const ways: { board: BattleContext; first?: Action }[] = [{ board: start }];
  const tried = new Set<string>();
  for (const { board, first } of ways) {
    for (const play of legalActions(content, board.run)) {
      if (play.type !== 'playCard' || tried.size >= MOST_TRIES) continue;
      const result = reduce(content, board.run, play);
      if (!('state' in result) || !canTakeBack(board.run, play, result)) continue;
      const { state: run } = result;
      if (run.encounter?.kind !== 'battle' || run.encounter.choice) continue;
      const key = JSON.stringify([run.encounter.played?.map(({ id, upgraded }) => [id, upgraded]), play.target]);
      if (tried.has(key)) continue;
      tried.add(key);
      const next = { content, run, battle: run.encounter };
      if (briefOutlookOf(next).openings.some(({ enemy, willBeMet }) => enemy === uid && willBeMet === 'yes'))
        return first ?? play;
      ways.push({ board: next, first: first ?? play });
    }
  }
  return undefined;
}

export const cardThatWrongFoots = (situation: Situation, { uid }: EnemyView): HeldCard | undefined =>
  cardOf(situation, wayToWrongFoot(situation.board, uid));
