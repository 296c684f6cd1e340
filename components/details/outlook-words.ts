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
  ordinal,
  PLAYER,
  type Preview,
  type Response,
  type Span,
  signed,
  spanText,
  type TellOutlook,
  type Warning,
} from '../../engine/index.ts';
import { fighterName, sweepVerb } from './words.ts';

// The engine's verdicts in words, the same for the screen, the screen reader and Inspect.

function costText({ hpLost, fatal }: Forecast): string {
  if (hpLost.max === 0) return 'safe';
  const lost = hpLost.min === hpLost.max ? `-${hpLost.max}` : `lose ${spanText(hpLost)}`;
  return `${lost} HP${{ no: '', maybe: ', MAY BE FATAL', yes: ', FATAL' }[fatal]}`;
}

export function incomingText(forecast: Forecast): string {
  const { incoming, unblockable, isExact } = forecast;
  const all = { min: incoming.min + unblockable.min, max: incoming.max + unblockable.max };
  const amount = `Incoming ${isExact ? '' : 'about '}${spanText(all)}`;
  return all.max === 0 ? amount : `${amount} (${costText(forecast)})`;
}

export const isAlarming = ({ willProvoke }: TellOutlook): boolean => willProvoke !== 'no';

/** What each watcher would do. Enemies of one kind that agree are told as one. */
export function responseWords({ responses }: Warning): { text: string; response: Response }[] {
  return responses.flatMap((response) => {
    const { name, reacts, text } = response;
    const kin = responses.filter((other) => other.name === name);
    const agreeing = kin.filter((other) => other.reacts === reacts && other.text === text);
    if (agreeing[0] !== response) return [];
    const some = agreeing.length === 1 ? `one ${name}` : `${name} (${agreeing.length} of them)`;
    const who = kin.length === 1 ? name : agreeing.length === kin.length ? `each ${name}` : some;
    return [{ text: `${who} ${reacts === 'maybe' ? 'perhaps ' : ''}${text}`, response }];
  });
}

/** Whether someone will answer a tell that does not show, as a Duped enemy does. */
const isBaited = (warning: TellOutlook): boolean => warning.willShow === 'no' && isAlarming(warning);

/** How far off a tell is, in words that lead into what follows from it. */
export function warningLead(content: Content, warning: Warning): string {
  const { tell, distance, willShow, responses } = warning;
  if (isBaited(warning)) return 'Faked:';
  if (willShow === 'maybe') return 'May show, as chance falls:';
  const hasRemedy = willShow === 'yes' && lookUp(content.tells, tell).toEnd !== undefined;
  if (!hasRemedy) return `${distance}:`;
  return responses.length > 0 && isAlarming(warning) ? `${distance}. If not,` : `${distance}.`;
}

/** All that follows from a tell: what the enemies do, and which of the player's things read it. */
export const consequences = (warning: Warning): string[] => [
  ...responseWords(warning).map(({ text }) => text),
  ...(warning.readBy.length > 0 ? [`counts for your ${warning.readBy.join(', ')}`] : []),
];

/** How each answer to a tell could be wrong-footed. */
export function openingWords({ responses }: Warning): string[] {
  return [
    ...new Set(responses.flatMap(({ name, opening }) => (opening ? [`${name} is wrong-footed if ${opening}.`] : []))),
  ];
}

export function warningSentence(lead: string, parts: readonly string[]): string {
  const rest = parts.join('; ');
  return `${lead} ${lead.endsWith('.') ? capitalise(rest) : rest}`;
}

type TellChange = 'shows' | 'may show' | 'fakes' | 'avoids';

/** What a play does to a tell, to follow the card's name. */
export function tellChange(now: TellOutlook, after: TellOutlook | undefined): TellChange | null {
  if (!after) return null;
  const stateOf = (warning: TellOutlook): string => (warning.isWatched ? warning.willProvoke : warning.willShow);
  if (stateOf(now) === stateOf(after)) return null;
  if (stateOf(after) === 'no') return 'avoids';
  if (isBaited(after)) return 'fakes';
  return stateOf(after) === 'maybe' && after.willShow === 'maybe' ? 'may show' : 'shows';
}

export const warningAfter = (after: BriefOutlook | undefined, { tell }: TellOutlook): TellOutlook | undefined =>
  after?.warnings.find((warning) => warning.tell === tell);

function blowText(who: string, { target, hits, other, otherCauses, hpBefore, hpAfter }: Blow, holdsAt = 0): string {
  const isEven = hits.length > 1 && hits.every((hit) => hit === hits[0]);
  const own = hits.length > 0 && `${isEven ? `${hits[0]}x${hits.length}` : hits.join('+')} damage`;
  const causes = [own, other > 0 && `${other} from ${otherCauses.join(' and ')}`].filter(Boolean).join(' + ');
  if (hpAfter.min !== hpAfter.max) {
    return `${capitalise(who)} ${hpBefore} → ${spanText(hpAfter)} HP${hpAfter.min === 0 ? ', may die' : ''}.`;
  }
  const end = target === PLAYER ? 'FATAL' : 'kills';
  const outcome = hpAfter.min === hpBefore ? 'no HP lost' : hpAfter.max === 0 ? end : `${hpBefore} → ${hpAfter.min} HP`;
  const held = holdsAt > 0 && hpAfter.max === holdsAt ? ', where this stage holds' : '';
  return `${capitalise(who)}: ${causes}, ${held && hpBefore === holdsAt ? `stays at ${holdsAt} HP` : outcome}${held}.`;
}

function gainWords(name: string, span: Span): string[] {
  if (span.min === span.max) return span.max === 0 ? [] : [`${signed(span.max)} ${name}.`];
  if (span.min === 0) return [`Up to ${signed(span.max)} ${name}.`];
  return [`${signed(span.min)} to ${signed(span.max)} ${name}.`];
}

/** Some of the squad by name. Droids that share a name go by their places among their kind: "the 2nd Sentry". */
function droidNames(content: Content, squad: readonly DroidView[], some: readonly DroidView[]): string[] {
  return [...new Set(some.map(({ id }) => id))].map((id) => {
    const { name } = lookUp(content.droids, id);
    const kin = squad.filter((droid) => droid.id === id);
    const places = kin.flatMap((droid, place) => (some.includes(droid) ? [ordinal(place + 1)] : []));
    if (kin.length === 1) return name;
    return places.length === kin.length ? `each ${name}` : `the ${listed(places)} ${name}`;
  });
}

/** The droids whose fate under a coming sweep a play would change. */
function sweepChanges(content: Content, { droids }: BattleView, { sweeps }: BriefOutlook): string[] {
  const groups = new Map<string, DroidView[]>();
  for (const droid of droids) {
    const fate = sweeps.find((it) => it.droid === droid.uid);
    if (!fate || (droid.sweep && sweepVerb(droid.sweep) === sweepVerb(fate))) continue;
    groups.set(sweepVerb(fate), [...(groups.get(sweepVerb(fate)) ?? []), droid]);
  }
  const changes = [...groups].map(([verb, group]) => `${verb} ${listed(droidNames(content, droids, group))}`);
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

/** What a play would change, a sentence at a time. Whatever the player might regret comes first. */
export function previewWords(content: Content, battle: BattleView, now: BriefOutlook, after: BriefOutlook): string[] {
  if (!after.preview) return [];
  const { blows, block, armour, replacedDroids } = after.preview;
  const nameOf = (uid: number): string => fighterName(battle, uid);
  const struck = blows.filter(({ target }) => target !== PLAYER);
  const wins = after.preview.wins === 'yes';
  const tells = now.warnings.flatMap((warning) => {
    const change = tellChange(warning, warningAfter(after, warning));
    return change ? [`${capitalise(change)} ${warning.name}.`] : [];
  });
  const isMetIn = ({ openings }: BriefOutlook, uid: number): boolean =>
    openings.some(({ enemy, willBeMet }) => enemy === uid && willBeMet === 'yes');
  const tripped = battle.enemies.filter(({ uid }) => isMetIn(after, uid) && !isMetIn(now, uid));
  const spared = battle.enemies.filter(
    ({ uid }) =>
      isMetIn(now, uid) && after.openings.some(({ enemy, willBeMet }) => enemy === uid && willBeMet !== 'yes'),
  );
  const incoming = incomingText(after.forecast);
  const later = [
    ...sweepChanges(content, battle, after),
    ...tells,
    ...spared.map(({ uid }) => `No longer wrong-foots ${nameOf(uid)}.`),
    ...(incoming === incomingText(now.forecast) ? [] : [`Then ${incoming}.`]),
  ];
  const holdOf = (uid: number): number | undefined => battle.enemies.find((it) => it.uid === uid)?.stage?.holdsAt;
  const blowWords = struck.map((blow) => blowText(nameOf(blow.target), blow, holdOf(blow.target)));
  return [
    ...battle.droids
      .filter(({ uid }) => replacedDroids.includes(uid))
      .map(({ id }) => `Replaces your ${lookUp(content.droids, id).name}.`),
    ...blows.filter(({ target }) => target === PLAYER).map((blow) => blowText('you', blow)),
    ...(wins ? [] : tripped.map(({ uid }) => `Wrong-foots ${nameOf(uid)}!`)),
    ...blowWords.slice(0, 1),
    ...markWords(content, battle, after.preview).map((words) => `The win ${words}.`),
    ...gainWords('Block', block),
    ...gainWords('Armour', armour),
    ...(wins ? [] : later),
    ...blowWords.slice(1),
  ];
}
