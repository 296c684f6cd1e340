import {
  type BriefOutlook,
  type Colour,
  type EnemyView,
  lookUp,
  type NextReaction,
  spanText,
} from '../../engine/index.ts';
import { type Gist, gistsOf, intentGists } from '../details/gists.ts';
import { isAlarming } from '../details/outlook-words.ts';
import type { Rect, Surface } from '../surface/index.ts';
import { flow } from '../theme/flow.ts';
import { INTENT_COLOURS, TELL_COLOUR } from '../theme/theme.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import type { Board } from './board-props.ts';
import { centredIn, drawCentred, fitting } from './lettering.ts';
import { INTENT_ROWS } from './places.ts';

/** Ends a badge or a note that has more to it than there is room for. */
const MORE = '*';

const KINDS = { BUFF: 'Buff', DEBUFF: 'Debuff', SUMMON: 'Summon', WAIT: 'Waits' } as const;

/** An attack gives its total, and then what that will really come to if the turn or the selected card changes it. */
function headlinesOf({ outlook, after }: Board, { uid, intent }: EnemyView): string[] {
  const { type, value, hits } = intent;
  if (type === 'DEFEND') return [`Defend ${value}`, 'Defend'];
  if (type !== 'ATTACK') return [KINDS[type]];
  const total = `${value * hits}`;
  const attacks = (after ?? outlook)?.forecast.attacks;
  const coming = attacks?.find(({ enemy }) => enemy === uid);
  const dealt = coming ? spanText(coming.dealt) : attacks ? '0' : total;
  const amount = dealt === total ? total : `${total}→${dealt}`;
  return [`Attack ${amount}`, `Hit ${amount}`, amount, dealt];
}

function openingOf({ situation, outlook, after }: Board, { uid, intent: { opening } }: EnemyView): Gist | undefined {
  const now = outlook?.openings.find(({ enemy }) => enemy === uid);
  if (!opening || !now) return undefined;
  if (opening.isMet) return { colour: 'green', wordings: ['Wrong-footed', 'Met'] };
  const then = after?.openings.find(({ enemy }) => enemy === uid) ?? now;
  if (then.willBeMet === 'yes' && now.willBeMet !== 'yes')
    return { colour: 'green', wordings: ['→ Wrong-footed', '→ met'] };
  if (now.willBeMet === 'yes' && then.willBeMet !== 'yes')
    return { colour: 'gold', wordings: ['→ Opening lost', '→ lost'] };
  if (now.willBeMet === 'yes') return { colour: 'green', wordings: ['Will be wrong-footed', 'Opening met', 'Met'] };
  const reason = situation.battle.enemies.find((it) => it.uid === uid)?.intent.reason;
  const tell = reason ? lookUp(situation.content.tells, reason).name : 'the tell';
  const verb = opening.type === 'block' ? 'Block' : 'Deal';
  const asks =
    opening.type === 'change'
      ? [`Drop ${tell}`, 'Drop the tell', 'Drop it']
      : now.needs === null
        ? []
        : [`${verb} ${now.needs} more`, `${verb} ${now.needs}`];
  return asks[0] ? { colour: 'gold', wordings: [`Opening: ${asks[0]}`, ...asks] } : undefined;
}

/** An attack that will never come says why, unless the selected card's own sentence does. */
function fallOf({ outlook, after }: Board, { uid }: EnemyView): Gist | undefined {
  const falls = (after ?? outlook)?.forecast.attacks.find(({ enemy }) => enemy === uid)?.fallsFirst ?? 'no';
  if (falls === 'no') return undefined;
  return { colour: 'green', wordings: falls === 'yes' ? ['falls first', 'falls'] : ['may fall first', 'may fall'] };
}

function reactionIn(outlook: BriefOutlook | undefined, uid: number): NextReaction | undefined {
  const isLive = (tell: string): boolean => outlook?.warnings.some((it) => it.tell === tell && isAlarming(it)) ?? false;
  return outlook?.reactions.find(({ enemy, tell }) => enemy === uid && isLive(tell));
}

/** What its next intent becomes. It is gold if the selected card would bring that about, and grey if it would prevent it. */
function nextOf({ situation, outlook, after, hidden }: Board, { uid }: EnemyView): Gist | undefined {
  const [now, then] = [reactionIn(outlook, uid), reactionIn(after ?? outlook, uid)];
  const reaction = then ?? now;
  if (!reaction || hidden?.includes('tells')) return undefined;
  const { blow, effects, reacts, tell } = reaction;
  const [gist, ...others] = gistsOf(situation.content, effects);
  const total = blow && spanText(blow.total);
  const results = total
    ? [
        ...(blow.usual
          ? [`${spanText(blow.usual)} → ${total}`, `${spanText(blow.usual)}→${total}`]
          : [`Attack ${total}`]),
        total,
      ]
    : (gist?.wordings ?? []);
  const end = `${(blow ? gist : others[0]) ? MORE : ''}${reacts === 'maybe' ? '?' : ''}`;
  const colour: Colour = !then ? 'grey' : now?.tell === tell ? TELL_COLOUR : 'gold';
  return { colour, wordings: [...results.map((it) => `next: ${it}${end}`), 'next: reacts', 'reacts'] };
}

/** A badge, and under it what else the move does, its opening, and what the next one becomes. */
export function drawIntent(surface: Surface, board: Board, enemy: EnemyView, area: Rect): void {
  const { situation, paint } = board;
  const { intent } = enemy;
  const worded = ({ colour, wordings }: Gist): string => {
    const text = fitting(wordings, area.width);
    return text && paint[colour](text);
  };
  const verdicts = [fallOf(board, enemy) ?? openingOf(board, enemy), nextOf(board, enemy)].flatMap(
    (it) => (it && worded(it)) || [],
  );
  const extras = intentGists(situation.content, intent).map(worded);
  const whole = extras.filter(Boolean);
  const linesWith = (count: number): string[] =>
    flow([...whole.slice(0, count), ...verdicts.map(paint.bold)], area.width);
  let kept = whole.length;
  while (kept > 0 && linesWith(kept).length >= area.height) kept--;
  const said = linesWith(kept);
  // Its cause is the least of it, and has only a row that is going spare.
  const cause =
    intent.reason && fitting([`noticed ${lookUp(situation.content.tells, intent.reason).name}`], area.width);
  const lines = cause && said.length + 1 < INTENT_ROWS ? [paint[TELL_COLOUR](cause), ...said] : said;
  const y = area.y + Math.max(0, area.height - Math.max(INTENT_ROWS, lines.length + 1));
  drawCentred(surface, { ...area, y: y + 1 }, lines);

  const [lead, end] = [intent.reason ? '! ' : '', kept < extras.length ? MORE : ''];
  const headlines = headlinesOf(board, enemy);
  const text = fitting(
    [...headlines.map((it) => lead + it + end), ...headlines.map((it) => it + end)],
    area.width - badgeWidth(''),
  );
  const colour = intent.reason ? TELL_COLOUR : INTENT_COLOURS[intent.type];
  drawBadge(surface, centredIn(area, badgeWidth(text)), y, text, colour, intent.type === 'WAIT' ? 'quiet' : 'solid');
}
