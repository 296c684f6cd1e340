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

/** Counted from the attack, since the HP that a spared player would lose stops short of the last. */
export const unblockedIn = ({ outlook, battle }: Situation): number =>
  Math.max(0, outlook.forecast.incoming.max - battle.block);

export const cardThatBlocks = (situation: Situation): HeldCard | undefined =>
  unblockedIn(situation) > 0 ? cardThat(situation, ({ preview }) => Boolean(preview?.block.min)) : undefined;

const MOST_TRIES = 120;

/** The first play of a shortest sure way to a goal. Plays that draw or roll would give secrets away. */
function wayTo(start: BattleContext, isReached: (board: BattleContext) => boolean): Action | undefined {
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
      if (isReached(next)) return first ?? play;
      ways.push({ board: next, first: first ?? play });
    }
  }
  return undefined;
}

export function cardThatWrongFoots(situation: Situation, { uid }: EnemyView): HeldCard | undefined {
  const isMet = (board: BattleContext): boolean =>
    briefOutlookOf(board).openings.some(({ enemy, willBeMet }) => enemy === uid && willBeMet === 'yes');
  return cardOf(situation, wayTo(situation.board, isMet));
}

const isOnePlayFromWinning = ({ content, run }: BattleContext): boolean =>
  legalActions(content, run).some((play) => {
    const result = play.type === 'playCard' && reduce(content, run, play);
    return result && 'state' in result && result.state.encounter?.kind !== 'battle' && result.state.hp > 0;
  });

/** The first of several cards that win this turn. */
export const cardThatLeadsToWin = (situation: Situation): HeldCard | undefined =>
  cardOf(situation, wayTo(situation.board, isOnePlayFromWinning));
