import { type Content, cardDef, lookUp } from '../content/content.ts';
import { dungeonIdOf } from '../run/context.ts';
import { fileOf } from '../run/file.ts';
import { reputationOf } from '../run/reputation.ts';
import type { BattleState } from '../state/battle.ts';
import type { RunNotes } from '../state/dossier.ts';
import type { CurrentRun, PastRun, Ranking, RunRecord } from '../state/profile.ts';
import type { RunState } from '../state/run.ts';
import { runScore } from '../view/score.ts';
import { viewOf } from '../view/view.ts';
import { chiefFoeOf, NO_NOTES, routeOf } from './notes.ts';
import { remarkOn } from './remark.ts';

/** A run's record, less what only a history knows. */
export type Dossier = Omit<RunRecord, 'id' | 'endedAt'>;

const MOST_TELLS = 3;

function tellsNoticed({ tells }: Content, { tellsCaught }: RunState): Dossier['tells'] {
  return [...tells.values()]
    .map(({ id, name }) => ({ name, noticed: tellsCaught[id] ?? 0 }))
    .filter(({ noticed }) => noticed > 0)
    .sort((a, b) => b.noticed - a.noticed)
    .slice(0, MOST_TELLS);
}

function deathIn(content: Content, battle: BattleState): Pick<Dossier, 'blow' | 'foe'> {
  const { deathblow } = battle;
  if (!deathblow) return {};
  return deathblow.isMove ? { blow: deathblow.name } : { foe: chiefFoeOf(content, battle) };
}

/** A run that has no ending is being abandoned. */
export function dossierOf(content: Content, state: RunState, notes: RunNotes = NO_NOTES, ranking?: Ranking): Dossier {
  const { notoriety, daily, twists } = state.rules;
  const { ending } = state;
  const score = runScore(content, state);
  const { known } = fileOf(state);
  const reputation = reputationOf(content, state);
  const deck = state.deck.map((card) => cardDef(content, card));
  const stamps = deck.flatMap(({ name, stamp }) => (stamp ? `${stamp.name} on ${name}` : []));
  const remark = remarkOn(content, state, notes);
  return {
    seed: state.seed,
    result: ending?.outcome ?? 'abandoned',
    cause: ending?.cause ?? null,
    dungeon: lookUp(content.dungeons, dungeonIdOf(state)).name,
    ...(content.characters.size > 1 && { character: content.characters.get(state.character ?? '')?.name }),
    deck: deck.map(({ name }) => name),
    ...(stamps.length > 0 && { stamps }),
    relics: state.relics.map((relic) => lookUp(content.relics, relic).name),
    packs: content.packs.changingRules,
    floor: viewOf(content, state).floor,
    elapsedMs: state.totalMs,
    ...(score && { score }),
    ...(notoriety ? { notoriety } : {}),
    ...(daily && { daily: { date: daily, isPractice: ranking !== 'daily' } }),
    ...(twists && { twists: twists.map((twist) => lookUp(content.twists, twist).name) }),
    ...(known.length > 0 && { known: known.map((tell) => lookUp(content.tells, tell).name) }),
    ...(reputation && { reputation: reputation.name }),
    route: routeOf(content, state, notes),
    tells: tellsNoticed(content, state),
    ...(notes.bestTurn && { bestTurn: notes.bestTurn }),
    ...(ending?.outcome === 'defeat' && ending.battle && deathIn(content, ending.battle)),
    ...(ending?.outcome === 'victory' && { hpLeft: state.hp }),
    ...(remark && { remark }),
  };
}

export function pastRunOf(content: Content, run: CurrentRun, endedAt: string): PastRun {
  const { id, state, notes, recording, ranking } = run;
  return { recording, record: { id, endedAt, ...dossierOf(content, state, notes, ranking) } };
}
