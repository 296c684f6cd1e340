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
  type Outlook,
  ordinal,
  PLAYER,
  type Preview,
  type Span,
  signed,
  spanText,
  type TellOutlook,
  uncapitalise,
  type Warning,
} from '../../engine/index.ts';
import { sweepVerb } from './words.ts';

// The engine's verdicts in words, the same for the screen, the screen reader and Inspect.

const FATALITY = { no: '', maybe: ', which may be fatal', yes: ', which is fatal' } as const;

/** What ending the turn costs, as a clause. */
export function costWords({ hpLost, fatal, isExact, wins }: Forecast): string {
  if (wins === 'yes' && hpLost.max === 0) return 'ending the turn wins the fight';
  if (hpLost.max === 0) return 'ending the turn costs no HP';
  return `ending the turn costs ${isExact ? '' : 'about '}${spanText(hpLost)} HP${FATALITY[fatal]}`;
}

/** The sum behind that cost. */
export function incomingText(forecast: Forecast): string {
  const { incoming, unblockable, isExact, hpLost, fatal } = forecast;
  const all = { min: incoming.min + unblockable.min, max: incoming.max + unblockable.max };
  const amount = `Incoming ${isExact ? '' : 'about '}${spanText(all)}`;
  const cost = hpLost.max === 0 ? 'all stopped' : `you lose ${spanText(hpLost)} HP${FATALITY[fatal]}`;
  return all.max === 0 ? amount : `${amount}, ${cost}`;
}

/** Whether it will be noticed as things stand. Energy that can still be spent is no cause for alarm. */
export const isAlarming = ({ willProvoke, isPremature }: TellOutlook): boolean => willProvoke !== 'no' && !isPremature;

/** The tells that have a meter. The others are left to Inspect. */
export const liveTells = ({ warnings }: Outlook): Warning[] => warnings.filter(({ isInReach }) => isInReach);

/** Some of a group by name. Those that share a name go by their places among their kind: "the 2nd Sentry". */
function namesAmong<Member>(all: readonly Member[], some: readonly Member[], nameOf: (it: Member) => string): string[] {
  return [...new Set(some.map(nameOf))].map((name) => {
    const kin = all.filter((it) => nameOf(it) === name);
    const places = kin.flatMap((it, place) => (some.includes(it) ? [ordinal(place + 1)] : []));
    if (kin.length === 1) return name;
    return places.length === kin.length ? `each ${name}` : `the ${listed(places)} ${name}`;
  });
}

export const enemyNames = ({ enemies }: BattleView, uids: readonly number[]): string[] =>
  namesAmong(
    enemies,
    enemies.filter(({ uid }) => uids.includes(uid)),
    ({ name }) => name,
  );

/** What each enemy that looks for a tell would do. Enemies of one kind are told as one if they all agree. */
export function responseSentences(battle: BattleView, { responses }: Warning): string[] {
  const said = responses.map(({ enemy, name, reacts, text }) => {
    const kin = responses.filter((other) => other.name === name);
    const agree = kin.every((other) => other.reacts === reacts && other.text === text);
    const [who = `a new ${name}`] = enemyNames(battle, agree ? kin.map((it) => it.enemy) : [enemy]);
    const subject = who.includes(' and ') ? `${who} each` : who;
    return reacts === 'maybe' ? `${subject} may react: it ${text}.` : `${subject} ${text}.`;
  });
  return [...new Set(said)].map((sentence, place) => (place === 0 ? `Then ${sentence}` : capitalise(sentence)));
}

/** Whether someone will react to a tell that is not full, as a Duped enemy does. */
const isBaited = (warning: TellOutlook): boolean => warning.willShow === 'no' && warning.willProvoke !== 'no';

/** How a tell's meter stands, to follow its name. */
export function tellState(content: Content, warning: Warning): string {
  const { tell, distance, willShow, isPremature, isSettled } = warning;
  if (isBaited(warning)) return 'is faked';
  if (willShow === 'no') return `fills with ${uncapitalise(distance)}`;
  if (willShow === 'maybe') return 'may fill, as chance falls';
  const remedy = lookUp(content.tells, tell).toEnd === undefined ? '' : `. ${distance}`;
  if (isPremature) return `fills if you stop now${remedy}`;
  return isSettled ? 'is full for the rest of the fight' : `is full${remedy}`;
}

/** How each reaction to a tell could be wrong-footed. */
export function openingWords({ responses }: Warning): string[] {
  return [
    ...new Set(responses.flatMap(({ name, opening }) => (opening ? [`${name} is wrong-footed if ${opening}.`] : []))),
  ];
}

type TellChange = 'fills' | 'may fill' | 'fakes' | 'avoids' | 'empties';

/** What a play does to a tell, to follow the card's name. */
export function tellChange(now: TellOutlook, after: TellOutlook | undefined): TellChange | null {
  if (!after) return null;
  const stateOf = ({ isPremature, isWatched, willProvoke, willShow }: TellOutlook): string =>
    isPremature ? 'no' : isWatched ? willProvoke : willShow;
  if (stateOf(now) === stateOf(after)) return null;
  if (stateOf(after) === 'no') return after.losesTo ? null : now.isWatched ? 'avoids' : 'empties';
  if (isBaited(after)) return 'fakes';
  if (now.willShow === 'yes' && !now.isPremature) return null;
  return after.willShow === 'maybe' ? 'may fill' : 'fills';
}

export const warningAfter = (after: BriefOutlook | undefined, { tell }: TellOutlook): TellOutlook | undefined =>
  after?.warnings.find((warning) => warning.tell === tell);

/** A blow in full, for Inspect. */
export function blowSum(who: string, { hits, other, otherCauses, hpBefore, hpAfter }: Blow): string {
  const own = hits.length > 0 && `${hits.join(' + ')} damage`;
  const causes = [own, other > 0 && `${other} from ${listed(otherCauses)}`].filter(Boolean).join(', and ');
  const isSure = hpAfter.min === hpAfter.max;
  return `${capitalise(who)}: ${isSure ? '' : 'at most '}${causes}. HP ${hpBefore} → ${spanText(hpAfter)}.`;
}

/** Each bar shows its own loss, so several blows are only counted. */
function spreadWords(blows: readonly Blow[]): string {
  const enemies = `${blows.length} enemies`;
  if (blows.some(({ hpAfter }) => hpAfter.min < hpAfter.max)) return `May hurt any of ${enemies}.`;
  const losses = blows.map(({ hpBefore, hpAfter }) => hpBefore - hpAfter.max);
  if (new Set(losses).size === 1) return `Takes ${losses[0]} HP from each of ${enemies}.`;
  return `Takes ${losses.reduce((sum, loss) => sum + loss)} HP in all from ${enemies}.`;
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

/** What a win would write in the File, to follow "The win". It is left unsaid if no mark is in question. */
export function markWords(
  { tells }: Content,
  { leadingHabit }: BattleView,
  { marks }: Pick<Preview, 'marks'>,
): string[] {
  if (marks.length === 0 || (!leadingHabit && marks.every((tell) => tell === null))) return [];
  return [`marks ${marks.map((tell) => (tell ? lookUp(tells, tell).name : 'nothing')).join(' or ')}`];
}

/** Whether a play is sure to kill the player there and then. */
export const killsPlayer = (after: BriefOutlook | undefined): boolean =>
  after?.preview?.blows.some(({ target, hpAfter }) => target === PLAYER && hpAfter.max === 0) ?? false;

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
