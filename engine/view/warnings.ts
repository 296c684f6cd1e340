import { type BattleContext, tellsIn } from '../battle/context.ts';
import { enemyName } from '../battle/fighters.ts';
import { watchedTells, watching } from '../battle/watching.ts';
import { memoize } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { recordsIn } from '../content/walk.ts';
import { isShowing, type TellProgress, tellProgress } from '../memory/tells.ts';
import { hasFlag } from '../run/modifiers.ts';
import type { EnemyState } from '../state/fighters.ts';
import { deedsText } from '../text/effects.ts';
import { openingRule } from '../text/enemies.ts';
import { distanceText } from '../text/tells.ts';
import { listed } from '../text/voice.ts';
import { viewIntent } from './battle-view.ts';
import { type Likelihood, likelihoodOf, spanOf, spanText } from './chances.ts';
import type { Choosing, Rehearsal } from './rehearsal.ts';

/** What one enemy does at its next intent, if a tell shows by then. */
export interface Response {
  /** It may be one that has yet to be summoned. */
  readonly enemy: number;
  readonly name: string;
  readonly reacts: Likelihood;
  /** Follows its name: "hits x2 for 12", or why it does not react, such as "is Blind". */
  readonly text: string;
  /** Follows "Wrong-footed if": "you block it all". */
  readonly opening: string | undefined;
}

/** One tell that matters in this battle, as it will stand when the enemies next choose. */
export interface Warning {
  readonly tell: TellId;
  readonly name: string;
  readonly progress: TellProgress;
  /** Such as "2 more attacks", or once it will show, "Any Block card ends it". */
  readonly distance: string;
  readonly isShowing: boolean;
  readonly willShow: Likelihood;
  /** Whether anyone will react to it, as things stand. Only this is cause for alarm. */
  readonly willProvoke: Likelihood;
  /** One for each enemy that watches it. Those that react come first. */
  readonly responses: readonly Response[];
  /** The names of the player's own cards, relics and statuses that read it. */
  readonly readBy: readonly string[];
}

const tellsReadBy = memoize((entry: object): unknown[] =>
  [...recordsIn(entry)].flatMap(([{ of, per, tell }]) => ((of ?? per) === 'tell' ? [tell] : [])),
);

/** The player's own cards, relics and statuses that read any tell. */
function readersIn({ content, run, battle }: BattleContext): { readonly name: string }[] {
  const own = [
    ...[...battle.hand, ...battle.draw, ...battle.discard].map(({ id }) => lookUp(content.cards, id)),
    ...run.relics.map((id) => lookUp(content.relics, id)),
    ...battle.player.statuses.map(({ id }) => lookUp(content.statuses, id)),
  ];
  return own.filter((entry) => tellsReadBy(entry).length > 0);
}

type Sighting = readonly [BattleContext, EnemyState];

/** The part of an intent that the tell brought about. */
function reactionText(reacting: readonly Sighting[]): string {
  const ways = new Map<string, number[]>();
  for (const [board, enemy] of reacting) {
    const { value, hits, multiplier, effects, type } = viewIntent(board, enemy);
    const usual = enemy.intent?.reason?.usualEffects ?? 0;
    const isNewBlow = type === 'ATTACK' && (multiplier > 1 || usual === 0);
    const blow = isNewBlow ? [multiplier > 1 ? `hits x${multiplier} for {n}` : 'hits for {n}'] : [];
    const rest = deedsText(board.content, effects.slice(Math.max(usual, Number(isNewBlow))));
    const text = listed([...blow, rest].filter(Boolean)) || (enemy.intent?.reason?.note ?? '');
    ways.set(text, [...(ways.get(text) ?? []), value * hits]);
  }
  return [...ways].map(([text, totals]) => text.replace('{n}', spanText(spanOf(totals)))).join(', or ');
}

function excuseOf({ choosing, chosen }: Choosing, uid: number, tell: TellId): string {
  const before = choosing?.battle.enemies.find((enemy) => enemy.uid === uid);
  const after = chosen?.battle.enemies.find((enemy) => enemy.uid === uid);
  if (!chosen || !after) return 'falls first';
  if (!chosen.run.rules.enemiesRemember || (choosing && before && hasFlag(choosing, before, 'blind')))
    return 'is Blind';
  const other = after.intent?.reason?.tell;
  if (other) return `answers ${lookUp(chosen.content.tells, other).name} instead`;
  const reason = watching(chosen, chosen.battle.enemies, after).find((it) => it.tell === tell);
  return `${reason?.note ?? 'reacts'}, but not next turn`;
}

function responsesTo(board: BattleContext, tell: TellId, rehearsals: readonly Choosing[]): Response[] {
  const sightings = rehearsals.flatMap(
    ({ chosen }) => chosen?.battle.enemies.map((enemy): Sighting => [chosen, enemy]) ?? [],
  );
  const present = board.battle.enemies.map((enemy): Sighting => [board, enemy]);
  // An enemy that enters another stage watches that stage's tells, so what counts is how it stands after choosing.
  const gone = present.filter(([, { uid }]) => !sightings.some(([, enemy]) => enemy.uid === uid));
  const watchers = [...sightings, ...gone].filter(
    ([at, enemy]) =>
      enemy.intent?.reason?.tell === tell || watching(at, at.battle.enemies, enemy).some((it) => it.tell === tell),
  );
  const responses = [...new Map(watchers.map(([, enemy]) => [enemy.uid, enemyName(board.content, enemy)]))].map(
    ([uid, name]): Response => {
      const reacting = sightings.filter(([, enemy]) => enemy.uid === uid && enemy.intent?.reason?.tell === tell);
      const [first] = rehearsals;
      const opening = reacting[0]?.[1].opening;
      return {
        enemy: uid,
        name,
        reacts: reacting.length === 0 ? 'no' : reacting.length < rehearsals.length ? 'maybe' : 'yes',
        text: reacting.length > 0 || !first ? reactionText(reacting) : excuseOf(first, uid, tell),
        opening: opening && openingRule(opening, opening.foils !== undefined),
      };
    },
  );
  return responses.sort((a, b) => Number(a.reacts === 'no') - Number(b.reacts === 'no'));
}

/** `supposing` has the enemies choose again, as if a tell showed. */
export function warningsFrom(
  board: BattleContext,
  rehearsals: readonly [Rehearsal, ...Rehearsal[]],
  supposing: (tell: TellId) => readonly Choosing[],
): Warning[] {
  const tells = tellsIn(board);
  const lines = rehearsals.map(({ chosen }) => chosen ?? board);
  const watched = new Set(lines.flatMap((at) => watchedTells(at, at.battle.enemies)));
  const readers = readersIn(board);
  const noticed = rehearsals.map(({ turnEvents }) => turnEvents.filter((it) => it.type === 'tellNoticed'));
  const warnings = [...tells].flatMap(([tell, { name }]): Warning[] => {
    const readBy = [...new Set(readers.filter((it) => tellsReadBy(it).includes(tell)).map((it) => it.name))].sort();
    const provoked = noticed.map((events) => events.some((it) => it.tell === tell));
    const isWatched = watched.has(tell) || provoked.includes(true);
    if (!isWatched && readBy.length === 0) return [];
    const shown = rehearsals.filter(({ memory }) => isShowing(tell, memory, tells));
    const { memory } = shown[0] ?? rehearsals[0];
    return [
      {
        tell,
        name,
        progress: tellProgress(tell, memory, tells),
        distance: distanceText(tells, tell, memory),
        isShowing: isShowing(tell, board.battle.memory.snapshot, tells),
        willShow: likelihoodOf(rehearsals.map((rehearsal) => shown.includes(rehearsal))),
        willProvoke: likelihoodOf(provoked),
        responses: isWatched
          ? responsesTo(board, tell, shown.length > 0 ? shown : provoked.includes(true) ? rehearsals : supposing(tell))
          : [],
        readBy,
      },
    ];
  });
  return warnings.sort((a, b) => Number(a.responses.length === 0) - Number(b.responses.length === 0));
}
