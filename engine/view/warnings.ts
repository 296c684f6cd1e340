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
import type { Rehearsal } from './rehearsal.ts';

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
export interface TellOutlook {
  readonly tell: TellId;
  readonly name: string;
  readonly progress: TellProgress;
  /** Such as "2 more attacks", or once it will show, "Any Block card ends it". */
  readonly distance: string;
  readonly isShowing: boolean;
  readonly willShow: Likelihood;
  /** Whether anyone will react to it, as things stand. Only this is cause for alarm. */
  readonly willProvoke: Likelihood;
  readonly isWatched: boolean;
  /** The names of the player's own cards, relics and statuses that read it. */
  readonly readBy: readonly string[];
}

export interface Warning extends TellOutlook {
  /** One for each enemy that watches it. Those that react come first. */
  readonly responses: readonly Response[];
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

function excuseOf({ choosing, chosen }: Rehearsal, uid: number, tell: TellId): string {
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

const reactingIn = (at: BattleContext, uid: number, tell: TellId): Sighting[] =>
  at.battle.enemies.flatMap((enemy): Sighting[] =>
    enemy.uid === uid && enemy.intent?.reason?.tell === tell ? [[at, enemy]] : [],
  );

function responsesTo(board: BattleContext, tell: TellId, rehearsals: readonly Rehearsal[]): Response[] {
  const sightings = rehearsals.flatMap(
    ({ chosen }) => chosen?.battle.enemies.map((enemy): Sighting => [chosen, enemy]) ?? [],
  );
  const present = board.battle.enemies.map((enemy): Sighting => [board, enemy]);
  // An enemy that enters another stage watches that stage's tells, so what counts is how it stands after choosing.
  const gone = present.filter(([, { uid }]) => !sightings.some(([, enemy]) => enemy.uid === uid));
  const watchers = new Map<number, string>();
  for (const [at, enemy] of [...sightings, ...gone]) {
    if (watchers.has(enemy.uid)) continue;
    const watches = (): boolean => watching(at, at.battle.enemies, enemy).some((it) => it.tell === tell);
    if (enemy.intent?.reason?.tell === tell || watches()) watchers.set(enemy.uid, enemyName(board.content, enemy));
  }
  const responses = [...watchers].map(([uid, name]): Response => {
    const reacting = rehearsals.flatMap(({ chosen }) => (chosen ? reactingIn(chosen, uid, tell) : []));
    // The number that the player will see comes after whatever happens as their turn starts.
    const shown = rehearsals.flatMap(({ chosen, end }) =>
      [end, chosen].flatMap((at) => (at ? reactingIn(at, uid, tell) : [])).slice(0, 1),
    );
    const [first] = rehearsals;
    const opening = reacting[0]?.[1].opening;
    return {
      enemy: uid,
      name,
      reacts: reacting.length === 0 ? 'no' : reacting.length < rehearsals.length ? 'maybe' : 'yes',
      text: reacting.length > 0 || !first ? reactionText(shown) : excuseOf(first, uid, tell),
      opening: opening && openingRule(opening, opening.foils !== undefined),
    };
  });
  return responses.sort((a, b) => Number(a.reacts === 'no') - Number(b.reacts === 'no'));
}

type Rehearsed = readonly [Rehearsal, ...Rehearsal[]];

const provokes = ({ turnEvents }: Rehearsal, tell: TellId): boolean =>
  turnEvents.some((event) => event.type === 'tellNoticed' && event.tell === tell);

/** The watched tells come first. */
export function tellOutlooksFrom(board: BattleContext, rehearsals: Rehearsed): TellOutlook[] {
  const tells = tellsIn(board);
  const watched = new Set<TellId>();
  for (const { chosen = board, turnEvents } of rehearsals) {
    for (const tell of watchedTells(chosen, chosen.battle.enemies)) watched.add(tell);
    for (const event of turnEvents) if (event.type === 'tellNoticed') watched.add(event.tell);
  }
  const readers = readersIn(board);
  const read = readers.flatMap(tellsReadBy);
  const outlooks = [...tells.values()]
    .filter(({ id }) => watched.has(id) || read.includes(id))
    .map(({ id: tell, name }): TellOutlook => {
      const shows = rehearsals.map(({ memory }) => isShowing(tell, memory, tells));
      const { memory } = rehearsals[shows.indexOf(true)] ?? rehearsals[0];
      return {
        tell,
        name,
        progress: tellProgress(tell, memory, tells),
        distance: distanceText(tells, tell, memory),
        isShowing: isShowing(tell, board.battle.memory.snapshot, tells),
        willShow: likelihoodOf(shows),
        willProvoke: likelihoodOf(rehearsals.map((rehearsal) => provokes(rehearsal, tell))),
        isWatched: watched.has(tell),
        readBy: [...new Set(readers.filter((it) => tellsReadBy(it).includes(tell)).map((it) => it.name))].sort(),
      };
    });
  return outlooks.sort((a, b) => Number(b.isWatched) - Number(a.isWatched));
}

/** Adds who would do what. `supposing` has the enemies choose again, as if a tell showed. */
export function warningFrom(
  board: BattleContext,
  outlook: TellOutlook,
  rehearsals: Rehearsed,
  supposing: (tell: TellId) => readonly Rehearsal[],
): Warning {
  const { tell, isWatched, willProvoke } = outlook;
  if (!isWatched) return { ...outlook, responses: [] };
  const shown = rehearsals.filter(({ memory }) => isShowing(tell, memory, tellsIn(board)));
  const choices = shown.length > 0 ? shown : willProvoke === 'no' ? supposing(tell) : rehearsals;
  return { ...outlook, responses: responsesTo(board, tell, choices) };
}
