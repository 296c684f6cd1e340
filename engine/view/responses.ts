import { type BattleContext, tellsIn } from '../battle/context.ts';
import { enemyName } from '../battle/fighters.ts';
import { watching } from '../battle/watching.ts';
import { lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { isShowing } from '../memory/tells.ts';
import { hasFlag } from '../run/modifiers.ts';
import { deedsText } from '../text/effects.ts';
import { openingRule } from '../text/enemies.ts';
import { type Likelihood, spanText } from './chances.ts';
import { type Brought, blowOf, broughtAbout, type Sighting, sightingIn } from './next-reactions.ts';
import type { Rehearsal, Supposing } from './rehearsal.ts';
import type { TellOutlook } from './warnings.ts';

/** What one enemy does at its next intent, if a tell shows by then. */
export interface Response {
  /** It may be one that has yet to be summoned. */
  readonly enemy: number;
  readonly name: string;
  readonly reacts: Likelihood;
  /** Follows its name: "hits for 12 instead of 6", or why it does not react, such as "is Blind". */
  readonly text: string;
  /** Follows "Wrong-footed if": "you block it all". */
  readonly opening: string | undefined;
}

/** The part of an intent that the tell brought about. */
function reactionText(reacting: readonly Sighting[]): string {
  const waysByDeeds = new Map<string, Brought[]>();
  for (const sighting of reacting) {
    const [{ content }, { intent }] = sighting;
    const way = broughtAbout(sighting);
    const deeds = deedsText(content, way.effects) || (way.total === null ? (intent?.reason?.note ?? '') : '');
    waysByDeeds.set(deeds, [...(waysByDeeds.get(deeds) ?? []), way]);
  }
  const texts = [...waysByDeeds].map(([deeds, ways]) => {
    const blow = blowOf(ways);
    const hits = blow && `hits for ${spanText(blow.total)}${blow.usual ? ` instead of ${spanText(blow.usual)}` : ''}`;
    return [hits, deeds].filter(Boolean).join(', then ');
  });
  return texts.join(', or ');
}

function excuseOf({ choosing, chosen }: Rehearsal, uid: number): string {
  const before = choosing?.battle.enemies.find((enemy) => enemy.uid === uid);
  const after = chosen?.battle.enemies.find((enemy) => enemy.uid === uid);
  if (!chosen || !after) return 'falls first';
  if (!chosen.run.rules.enemiesRemember || (choosing && before && hasFlag(choosing, before, 'blind')))
    return 'is Blind';
  const other = after.intent?.reason?.tell;
  if (other) return `reacts to ${lookUp(chosen.content.tells, other).name} first`;
  return 'ignores it next turn';
}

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
    const reacting = rehearsals.flatMap((rehearsal) => sightingIn(rehearsal, uid, tell));
    const [first] = rehearsals;
    const opening = reacting[0]?.[1].opening;
    return {
      enemy: uid,
      name,
      reacts: reacting.length === 0 ? 'no' : reacting.length < rehearsals.length ? 'maybe' : 'yes',
      text: reacting.length > 0 || !first ? reactionText(reacting) : excuseOf(first, uid),
      opening: opening && openingRule(opening, opening.foils !== undefined),
    };
  });
  return responses.sort((a, b) => Number(a.reacts === 'no') - Number(b.reacts === 'no'));
}

/** The ways in which the tell shows, or is answered as if it did. There may be none. */
function waysWith(
  board: BattleContext,
  { tell, willProvoke }: TellOutlook,
  rehearsals: readonly Rehearsal[],
): readonly Rehearsal[] {
  const shown = rehearsals.filter(({ memory }) => isShowing(tell, memory, tellsIn(board)));
  return shown.length > 0 || willProvoke === 'no' ? shown : rehearsals;
}

/** One for each enemy that watches the tell. Those that react come first. */
export function responsesFrom(
  board: BattleContext,
  outlook: TellOutlook,
  rehearsals: readonly Rehearsal[],
  supposing: Supposing,
): Response[] {
  if (!outlook.isWatched) return [];
  const ways = waysWith(board, outlook, rehearsals);
  return responsesTo(board, outlook.tell, ways.length > 0 ? ways : supposing.everyWay(outlook.tell));
}

/** Whether any of those responses is a reaction. One way is usually enough to show it. */
export function couldProvoke(
  board: BattleContext,
  outlook: TellOutlook,
  rehearsals: readonly Rehearsal[],
  supposing: Supposing,
): boolean {
  const { tell, isWatched } = outlook;
  if (!isWatched) return false;
  const reacts = (way: Rehearsal): boolean =>
    way.chosen?.battle.enemies.some(({ uid }) => sightingIn(way, uid, tell).length > 0) ?? false;
  const ways = waysWith(board, outlook, rehearsals);
  return ways.length > 0 ? ways.some(reacts) : reacts(supposing.oneWay(tell)) || supposing.everyWay(tell).some(reacts);
}
