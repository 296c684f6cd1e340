import {
  type BattleView,
  type Blow,
  type BriefOutlook,
  type Content,
  capitalise,
  type DroidView,
  type Forecast,
  listed,
  lookUp,
  PLAYER,
  type Span,
  signed,
  spanText,
  sum,
} from '../../engine/index.ts';
import { enemyNames, killsPlayer, markWords, namesAmong, tellChange, warningAfter } from './outlook-words.ts';
import { sweepVerb } from './words.ts';

/** Each bar shows its own loss, so several blows are only counted. */
function spreadWords(blows: readonly Blow[]): string {
  const enemies = `${blows.length} enemies`;
  if (blows.some(({ hpAfter }) => hpAfter.min < hpAfter.max)) return `May hurt any of ${enemies}.`;
  const losses = blows.map(({ hpBefore, hpAfter }) => hpBefore - hpAfter.max);
  if (new Set(losses).size === 1) return `Takes ${losses[0]} HP from each of ${enemies}.`;
  return `Takes ${sum(losses)} HP in all from ${enemies}.`;
}

function blowWords(battle: BattleView, blows: readonly Blow[]): string[] {
  const whose = (some: readonly Blow[]): string =>
    some.length > 2
      ? `${some.length} enemies`
      : listed(
          enemyNames(
            battle,
            some.map(({ target }) => target),
          ),
        );
  const killed = blows.filter(({ hpAfter }) => hpAfter.max === 0);
  const standing = blows.filter((blow) => !killed.includes(blow));
  const bled = standing.filter(({ hpBefore, hpAfter }) => hpAfter.min < hpBefore);
  const hurt = bled.length > 0 ? bled : standing.slice(0, 1);
  const kills = killed.length > 0 ? [`Kills ${whose(killed)}.`] : [];
  const [blow] = hurt;
  if (!blow) return kills;
  const { target, hpBefore, hpAfter, hits, otherCauses } = blow;
  if (hurt.length > 1) return [...kills, spreadWords(hurt)];
  const { stage } = battle.enemies.find(({ uid }) => uid === target) ?? {};
  const name = whose([blow]).replace(/^the /, '');
  const helped = otherCauses.length > 0 ? `, ${hits.length > 0 ? 'with' : 'from'} ${listed(otherCauses)}` : '';
  const isHeld = hpAfter.max === stage?.holdsAt;
  if (hpAfter.min === hpBefore) return [...kills, isHeld ? `${name} holds at ${hpBefore} HP.` : `${name} loses no HP.`];
  return [...kills, `${name} ${hpBefore} → ${spanText(hpAfter)} HP${isHeld ? ', where this stage holds' : helped}.`];
}

function gainWords(name: string, span: Span): string[] {
  if (span.min === span.max) return span.max === 0 ? [] : [`${signed(span.max)} ${name}.`];
  if (span.min === 0) return [`Up to ${signed(span.max)} ${name}.`];
  return [`${signed(span.min)} to ${signed(span.max)} ${name}.`];
}

/** The droids whose fate under a coming sweep a play would change. */
function sweepChanges(content: Content, { droids }: BattleView, { sweeps }: BriefOutlook): string[] {
  const groups = new Map<string, DroidView[]>();
  for (const droid of droids) {
    const fate = sweeps.find((it) => it.droid === droid.uid);
    if (!fate || (droid.sweep && sweepVerb(droid.sweep) === sweepVerb(fate))) continue;
    groups.set(sweepVerb(fate), [...(groups.get(sweepVerb(fate)) ?? []), droid]);
  }
  const changes = [...groups].map(
    ([verb, group]) => `${verb} ${listed(namesAmong(droids, group, ({ id }) => lookUp(content.droids, id).name))}`,
  );
  return changes.length > 0 ? [`The sweep then ${changes.join(', and ')}.`] : [];
}

function ownLossWords({ hpBefore, hpAfter, otherCauses }: Blow): string[] {
  const cause = otherCauses.length > 0 ? `, through ${listed(otherCauses)}` : '';
  if (hpAfter.min === 0) return [`This ${hpAfter.max === 0 ? 'kills' : 'may kill'} you${cause}.`];
  const lost = { min: hpBefore - hpAfter.max, max: hpBefore - hpAfter.min };
  return lost.max > 0 ? [`Costs you ${spanText({ ...lost, min: Math.max(0, lost.min) })} HP${cause}.`] : [];
}

function openingChanges(battle: BattleView, now: BriefOutlook, after: BriefOutlook): string[] {
  const isMetIn = ({ openings }: BriefOutlook, uid: number): boolean =>
    openings.some(({ enemy, willBeMet }) => enemy === uid && willBeMet === 'yes');
  const changed = after.openings.map(({ enemy }) => enemy).filter((uid) => isMetIn(now, uid) !== isMetIn(after, uid));
  const [met, lost] = [after, now].map((it) =>
    listed(
      enemyNames(
        battle,
        changed.filter((uid) => isMetIn(it, uid)),
      ),
    ),
  );
  return [...(met ? [`Wrong-foots ${met}!`] : []), ...(lost ? [`No longer wrong-foots ${lost}.`] : [])];
}

function tellChanges(now: BriefOutlook, after: BriefOutlook): string[] {
  const changes = now.warnings.map((it) => ({ name: it.name, change: tellChange(it, warningAfter(after, it)) }));
  return [...new Set(changes.flatMap(({ change }) => change ?? []))].map(
    (verb) => `${capitalise(verb)} ${listed(changes.filter(({ change }) => change === verb).map(({ name }) => name))}.`,
  );
}

function costChange(now: Forecast, then: Forecast): string[] {
  const [before, after] = [spanText(now.hpLost), spanText(then.hpLost)];
  if (then.wins === 'yes' && now.wins !== 'yes') return ['Ending the turn then wins.'];
  if (now.fatal !== then.fatal)
    return [
      { no: 'You then survive the turn.', maybe: 'The turn may then be fatal.', yes: 'The turn is then fatal.' }[
        then.fatal
      ],
    ];
  if (before === after) return [];
  return [then.hpLost.max === 0 ? 'You then lose no HP.' : `You then lose ${after} HP, not ${before}.`];
}

/** What a play would change, a sentence at a time. Whatever the player might regret comes first. */
export function previewWords(content: Content, battle: BattleView, now: BriefOutlook, after: BriefOutlook): string[] {
  if (!after.preview) return [];
  const { blows, block, armour, replacedDroids, wins } = after.preview;
  const own = blows.filter(({ target }) => target === PLAYER).flatMap(ownLossWords);
  if (killsPlayer(after) && wins !== 'yes') return own;
  const marks = markWords(content, battle, after.preview);
  if (wins === 'yes') return [...own, `Wins the fight${marks.map((words) => `, and ${words}`).join('')}.`];
  const cost = costChange(now.forecast, after.forecast);
  const isGrave = now.forecast.fatal !== after.forecast.fatal;
  return [
    ...battle.droids
      .filter(({ uid }) => replacedDroids.includes(uid))
      .map(({ id }) => `Replaces your ${lookUp(content.droids, id).name}.`),
    ...own,
    ...(isGrave ? cost : []),
    ...openingChanges(battle, now, after),
    ...blowWords(
      battle,
      blows.filter(({ target }) => target !== PLAYER),
    ),
    ...tellChanges(now, after),
    ...marks.map((words) => `A win ${words}.`),
    ...sweepChanges(content, battle, after),
    ...gainWords('Block', block),
    ...gainWords('Armour', armour),
    ...(isGrave ? [] : cost),
  ];
}
