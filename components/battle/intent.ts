import {
  actText,
  type BriefOutlook,
  type Colour,
  type Content,
  type EnemyView,
  type IntentType,
  lookUp,
  type NextReaction,
  spanText,
} from '../../engine/index.ts';
import { type Gist, gistsOf, intentGists, worstFirst } from '../details/gists.ts';
import { isAlarming } from '../details/outlook-words.ts';
import { isStance } from '../details/words.ts';
import type { Surface } from '../surface/index.ts';
import { flow } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { INTENT_COLOURS, TELL_COLOUR } from '../theme/theme.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import type { Board } from './board-props.ts';
import { type Berth, centredIn, drawCentred, fitting } from './lettering.ts';
import { INTENT_ROWS } from './places.ts';

const AND_MORE = '& more';
/** The ways to say that something has been left out. */
const withMore = (text: string): string[] => [`${text} ${AND_MORE}`, `${text} etc`];

const KINDS = { BUFF: 'Buff', DEBUFF: 'Debuff', SUMMON: 'Summon', WAIT: 'Waits' } as const;

/** An attack gives its total, and then what that will really come to if the turn or the selected card changes it. */
function headlinesOf({ outlook, after }: Board, { uid, intent }: EnemyView): string[] {
  const { type, value, hits } = intent;
  if (type === 'DEFEND')
    return [intent.effects[0]?.type === 'ARMOUR' ? `+${value} Armour` : `Defend ${value}`, `Defend ${value}`, 'Defend'];
  if (intent.effects[0]?.type === 'FLEE') return ['Escape'];
  if (type !== 'ATTACK') return [KINDS[type]];
  const total = `${value * hits}`;
  const attacks = (after ?? outlook)?.forecast.attacks;
  const coming = attacks?.find(({ enemy }) => enemy === uid);
  const dealt = coming ? spanText(coming.dealt) : attacks ? '0' : total;
  const amount = dealt === total ? total : `${total}→${dealt}`;
  return [`Attack ${amount}`, `Hit ${amount}`, amount, dealt];
}

/** What the player is to do, which must never read as something that the enemy will. */
function goal(deeds: readonly string[], lastResort?: string): Gist {
  const addressed = [`Your opening: ${deeds[0]}`, ...deeds.map((it) => `You: ${it}`)];
  const marked = [...deeds, ...(lastResort ? [lastResort] : [])].map((it) => `»${it}`);
  return { colour: 'gold', wordings: [...addressed, ...marked] };
}

function openingOf({ situation, outlook, after }: Board, { uid, intent: { opening } }: EnemyView): Gist | undefined {
  const now = outlook?.openings.find(({ enemy }) => enemy === uid);
  if (!opening || !now) return undefined;
  if (opening.isMet) return { colour: 'green', wordings: ['Wrong-footed', 'Met'] };
  const then = after?.openings.find(({ enemy }) => enemy === uid) ?? now;
  if (then.willBeMet === 'yes' && now.willBeMet !== 'yes')
    return { colour: 'green', wordings: ['This card wrong-foots it', '→ Wrong-footed', '→ met'] };
  if (now.willBeMet === 'yes' && then.willBeMet !== 'yes')
    return { colour: 'gold', wordings: ['→ Opening lost', '→ lost'] };
  if (now.willBeMet === 'yes') return { colour: 'green', wordings: ['Will be wrong-footed', 'Opening met', 'Met'] };
  const reason = situation.battle.enemies.find((it) => it.uid === uid)?.intent.reason;
  const act = opening.toPlay && actText(opening.toPlay);
  if (opening.type === 'change') {
    const { name = 'the tell', toAvoid } = reason ? lookUp(situation.content.tells, reason) : {};
    const isFull = outlook?.warnings.some(({ tell, willShow }) => tell === reason && willShow !== 'no');
    // A tell that has words for emptying it says those first, since they ask for cards too.
    if (!act || (toAvoid && isFull)) return goal([toAvoid ?? `avoid ${name}`, `no ${name}`], 'no repeat');
    const short = opening.toPlay?.gaveBlock && opening.toPlay.cards === 1 ? 'Block' : act;
    return goal([
      ...(toAvoid ? [] : [`play ${act}, ${isFull ? 'empty' : 'avoid'} ${name}`]),
      ...(isFull ? [`empty ${name}`] : []),
      `play ${act}`,
      `play ${short}`,
      short,
    ]);
  }
  if (act && now.needs === null) return goal([`play ${act}`, act]);
  const verb = opening.type === 'block' ? 'Block' : 'deal';
  const more = opening.type === 'block' && situation.battle.block === 0 ? '' : ' more';
  return now.needs === null ? undefined : goal([`${verb} ${now.needs}${more}`, `${verb} ${now.needs}`]);
}

/** A rival's move is named if it is one of the player's cards. */
function borrowedOf({ rival, intent: { name } }: EnemyView): Gist[] {
  const isCard = rival?.cards.some((card) => card.name === name);
  return isCard ? [{ colour: INTENT_COLOURS.ATTACK, wordings: [`plays ${name}`, name] }] : [];
}

/** A move that is no attack may hurt all the same, as one that copies a card does. */
function unannouncedOf({ outlook, after }: Board, { uid, intent }: EnemyView): Gist[] {
  const dealt = (after ?? outlook)?.forecast.attacks.find(({ enemy }) => enemy === uid)?.dealt;
  if (intent.type === 'ATTACK' || !dealt?.max) return [];
  return [{ colour: INTENT_COLOURS.ATTACK, wordings: [`Hits for ${spanText(dealt)}`, `Hits ${spanText(dealt)}`] }];
}

/** An attack that will never come says why, unless the selected card's own sentence does. */
function fallOf({ outlook, after }: Board, { uid }: EnemyView): Gist | undefined {
  const falls = (after ?? outlook)?.forecast.attacks.find(({ enemy }) => enemy === uid)?.fallsFirst ?? 'no';
  if (falls === 'no') return undefined;
  return {
    colour: 'green',
    wordings: falls === 'yes' ? ['falls at turn end', 'falls first', 'falls'] : ['may fall first', 'may fall'],
  };
}

function reactionIn(outlook: BriefOutlook | undefined, uid: number): NextReaction | undefined {
  const isLive = (tell: string): boolean => outlook?.warnings.some((it) => it.tell === tell && isAlarming(it)) ?? false;
  return outlook?.reactions.find(({ enemy, tell }) => enemy === uid && isLive(tell));
}

/** A blow goes by its number. Anything else is given whole, or by its tactic or worst part, or in the reaction's own words. */
function reactionWordings(content: Content, { blow, effects, note }: NextReaction): string[] {
  if (blow) {
    const [total, usual] = [spanText(blow.total), blow.usual && spanText(blow.usual)];
    const results = [...(usual ? [`${usual} → ${total}`, `${usual}→${total}`] : [`Attack ${total}`]), total];
    return effects.length > 0 ? [...results.flatMap(withMore), `${total}+`] : results;
  }
  const gists = worstFirst(gistsOf(content, effects));
  const stances = effects.filter((it) => it.type === 'STATUS' && isStance(lookUp(content.statuses, it.status)));
  const [, kind] =
    Object.entries({ ...KINDS, DEFEND: 'Defend' }).find(
      ([type]) => INTENT_COLOURS[type as IntentType] === gists[0]?.colour,
    ) ?? [];
  const [tactic] = gistsOf(content, stances);
  const named = gists.flatMap(({ wordings }) => wordings[0] ?? []);
  const brief = (tactic ?? gists[0])?.wordings ?? [];
  return [
    ...(named.length > 0 && named.length === gists.length ? [named.join(', ')] : []),
    ...(gists.length > 1 && !tactic ? brief.slice(0, 1).flatMap(withMore) : []),
    ...brief,
    ...(note ? [note] : []),
    ...(kind ? [kind] : []),
  ];
}

/** What its next intent becomes. It is gold if the selected card would bring that about, and grey if it would prevent it. */
function nextOf({ situation, outlook, after }: Board, { uid }: EnemyView): Gist | undefined {
  const [now, then] = [reactionIn(outlook, uid), reactionIn(after ?? outlook, uid)];
  const reaction = then ?? now;
  if (!reaction) return undefined;
  const { reacts, tell } = reaction;
  const wholes = reactionWordings(situation.content, reaction);
  const colour: Colour = !then ? 'grey' : now?.tell === tell ? TELL_COLOUR : 'gold';
  const doubt = reacts === 'maybe' ? '?' : '';
  return { colour, wordings: [...[...wholes, 'reacts'].map((it) => `next: ${it}${doubt}`), `reacts${doubt}`] };
}

/** The ways to give a move's other effects, from all of them in full down to the worst alone. */
function* tellingsOf(paint: Paint, extras: readonly Gist[], width: number): Generator<string[]> {
  const named = (gists: readonly Gist[]): string[] =>
    gists.flatMap(({ colour, wordings }) => {
      const text = fitting(wordings, width);
      return text ? paint[colour](text) : [];
    });
  const whole = named(extras);
  if (whole.length === extras.length) yield whole;
  const worst = worstFirst(extras);
  const ranked = named(worst);
  for (let kept = Math.min(ranked.length, extras.length - 1); kept > 1; kept--) {
    yield [...ranked.slice(0, kept), paint.dim(AND_MORE)];
  }
  const [leading] = named(worst.map((gist) => ({ ...gist, wordings: gist.wordings.flatMap(withMore) })));
  if (leading && extras.length > 1) yield [leading];
  if (ranked[0]) yield [ranked[0], paint.dim('etc')];
}

/** A badge names the tell that it reacts to, and owns up to other effects, if no row under it does. */
function badgeWordings(
  headlines: readonly string[],
  lead: string,
  tell: string | undefined,
  isWhole: boolean,
): string[] {
  const said = isWhole ? headlines : headlines.flatMap(withMore);
  const named = tell ? said.slice(0, 2).map((it) => `${lead}${tell}: ${it}`) : [];
  return [...named, ...said.map((it) => lead + it), ...said, ...headlines];
}

/** A badge, and under it what else the move does, its opening, and what the next one becomes. */
export function drawIntent(surface: Surface, board: Board, enemy: EnemyView, area: Berth): void {
  const { situation, paint } = board;
  const { intent } = enemy;
  const worded = ({ colour, wordings }: Gist): string => {
    const text = fitting(wordings, area.width);
    return text && paint[colour](text);
  };
  // What lies ahead of an enemy is no matter if the selected card kills it.
  const isKilled = board.after?.preview?.blows.some(({ target, hpAfter }) => target === enemy.uid && hpAfter.max === 0);
  const ahead = isKilled ? [] : [fallOf(board, enemy) ?? openingOf(board, enemy), nextOf(board, enemy)];
  const verdicts = ahead.flatMap((it) => (it && worded(it)) || []);
  const extras = [...unannouncedOf(board, enemy), ...borrowedOf(enemy), ...intentGists(situation.content, intent)];
  const linesWith = (phrases: readonly string[]): string[] =>
    flow([...phrases, ...verdicts.map(paint.bold)], area.width);
  const told = [...tellingsOf(paint, extras, area.width)].find((it) => linesWith(it).length < area.height);
  const said = linesWith(told ?? []);
  // Where several react to one tell, the first names it for all.
  const isFirst = board.battle.enemies.find((it) => it.intent.reason === intent.reason)?.uid === enemy.uid;
  const tell = intent.reason && isFirst ? lookUp(situation.content.tells, intent.reason).name : undefined;
  // Its cause has only a row that is going spare.
  const cause = tell && said.length + 1 < INTENT_ROWS && fitting([`noticed ${tell}`], area.width);
  const lines = cause ? [paint[TELL_COLOUR](cause), ...said] : said;
  const y = area.y + Math.max(0, area.height - Math.max(INTENT_ROWS, lines.length + 1));
  drawCentred(surface, { ...area, y: y + 1 }, lines);

  const headlines = headlinesOf(board, enemy);
  const badges = (some: readonly string[]): string[] =>
    badgeWordings(some, intent.reason ? '! ' : '', cause ? undefined : tell, told !== undefined);
  // The briefest headline may hide what a blow was before it changed, so all else is tried first.
  const wordings = [...badges(headlines.slice(0, -1)), ...badges(headlines)];
  const text = fitting(wordings, area.width - badgeWidth(''));
  const colour = intent.reason ? TELL_COLOUR : INTENT_COLOURS[intent.type];
  drawBadge(surface, centredIn(area, badgeWidth(text)), y, text, colour, intent.type === 'WAIT' ? 'quiet' : 'solid');
}
