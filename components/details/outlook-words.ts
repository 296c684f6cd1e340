import {
  type BattleView,
  type Blow,
  type BriefOutlook,
  type Content,
  capitalise,
  type Forecast,
  listed,
  lookUp,
  type Outlook,
  ordinal,
  PLAYER,
  type Preview,
  type Response,
  spanText,
  type TellOutlook,
  uncapitalise,
  type Warning,
} from '../../engine/index.ts';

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
export function namesAmong<Member>(
  all: readonly Member[],
  some: readonly Member[],
  nameOf: (it: Member) => string,
): string[] {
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
export function responseSentences(battle: BattleView, responses: readonly Response[]): string[] {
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
export function openingWords(responses: readonly Response[]): string[] {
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
