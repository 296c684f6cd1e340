import { type Forecast, PLAYER, type Span, spanText } from '../../engine/index.ts';
import { killsPlayer } from '../details/outlook-words.ts';
import type { Surface } from '../surface/index.ts';
import { INTENT_COLOURS } from '../theme/theme.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { drawHealthBar } from '../widgets/health-bar.ts';
import type { Board } from './board-props.ts';
import { draining, drawStanding, heldLines } from './fighter.ts';
import { centredIn, fitting } from './lettering.ts';
import { heroOf } from './places.ts';

const NAME = 'You';

const KILLED = ['FATAL to play', 'FATAL play', 'FATAL'];
const SAFE = 'safe';
const FATALITY = { yes: 'FATAL', maybe: 'FATAL?', no: '' } as const;

const lossOf = ({ hpLost }: Forecast): string => (hpLost.max === 0 ? SAFE : spanText(hpLost));

function steadyWordings(forecast: Forecast): string[] {
  const [loss, fatal] = [lossOf(forecast), FATALITY[forecast.fatal]];
  if (fatal) return [`${fatal}: lose ${loss}`, `${fatal} -${forecast.hpLost.max}`, fatal];
  return loss === SAFE ? [SAFE] : [`will lose ${loss}`, `lose ${loss}`, loss];
}

/** What ending the turn costs, and what it would after the selected card. No number here is to read as HP left. */
function costWordings(now: Forecast, then: Forecast): string[] {
  const [before, after, steady] = [lossOf(now), lossOf(then), steadyWordings(now)];
  const changes = (...pairs: (readonly [string, string])[]): string[] => [
    ...pairs.flatMap(([from, to]) => [`${from} → ${to}`, `${from}→${to}`]),
    ...steady,
  ];
  const brief = ({ fatal, hpLost }: Forecast): string => FATALITY[fatal] || (hpLost.max ? `-${hpLost.max}` : SAFE);
  const full = (forecast: Forecast): string => steadyWordings(forecast)[1] ?? SAFE;
  if (now.fatal !== then.fatal) return changes([full(now), full(then)], [brief(now), brief(then)]);
  if (before === after) return steady;
  if (now.fatal !== 'no') return changes([full(now), `-${then.hpLost.max}`]);
  if (before === SAFE) return changes([SAFE, full(then)], [SAFE, brief(then)]);
  return changes([full(now), after], now.hpLost.max === then.hpLost.max ? [before, after] : [brief(now), brief(then)]);
}

/** A defence, with what the turn's end will add to it. Without that the loss would not add up. */
function defenceWords(name: string, held: number, coming: Span | undefined): string[] {
  if (!coming?.max) return held > 0 ? [`${name} ${held}`] : [];
  if (held === 0) return [`${spanText(coming)} ${name} coming`];
  return [`${name} ${held}→${spanText({ min: held + coming.min, max: held + coming.max })}`];
}

export function drawHero(surface: Surface, board: Board): void {
  const { situation, layout, paint, battle, hp, outlook, after, lookingAt, figures } = board;
  const { name, bar, held } = layout.hero;
  const acting = figures?.(PLAYER);
  drawStanding(surface, heroOf(situation), layout.hero, acting);

  const [now, then = now] = [outlook?.forecast, after?.forecast];
  const isMarked = lookingAt === PLAYER;
  const isKilled = killsPlayer(after);
  const wordings = isKilled ? KILLED : now && then ? costWordings(now, then) : [];
  const room = name.width - badgeWidth('');
  // "will" is not worth the hero's name.
  const cost = fitting(
    wordings.filter((it) => !it.startsWith('will') || it.length + NAME.length < room),
    room,
  );
  const title = fitting([isMarked && `▸${NAME}`, NAME], name.width - (cost ? badgeWidth(cost) + 1 : 0));
  const x = centredIn(name, title.length + (cost ? badgeWidth(cost) + Number(title !== '') : 0));
  surface.text(x, name.y, title, isMarked ? { fg: 'gold', bold: true } : { fg: 'text' });
  if (cost)
    drawBadge(
      surface,
      x + title.length + Number(title !== ''),
      name.y,
      cost,
      cost === SAFE ? 'green' : 'red',
      now?.fatal === 'no' && !isKilled ? 'quiet' : 'loud',
    );
  if (isMarked) surface.restCursor(x, name.y);

  const { maxHp } = situation.view.player;
  const own = after?.preview?.blows.find(({ target }) => target === PLAYER);
  const coming = (own ? hp - own.hpAfter.min : 0) + (then?.hpLost.max ?? 0);
  const shown = { ...draining(hp, coming, acting), maxHp, label: `${hp}/${maxHp}` };
  drawHealthBar(surface, bar.x, bar.y, { ...shown, width: bar.width, colour: 'green' });
  const defences = [
    ...defenceWords('Block', battle.block, now?.blockToCome),
    ...defenceWords('Armour', battle.armour, now?.armourToCome),
  ].map((it) => paint[INTENT_COLOURS.DEFEND](it));
  surface.text(held.x, held.y, heldLines(board, { ...battle, block: 0, armour: 0 }, layout.hero, defences).join('\n'));
}
