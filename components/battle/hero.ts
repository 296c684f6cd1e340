import { type Forecast, PLAYER, type Span } from '../../engine/index.ts';
import type { Surface } from '../surface/index.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { drawHealthBar } from '../widgets/health-bar.ts';
import type { Board } from './board-props.ts';
import { draining, drawStanding, heldLines } from './fighter.ts';
import { centredIn, fitting } from './lettering.ts';
import { heroOf } from './places.ts';

const NAME = 'You';

const lossText = ({ min, max }: Span): string => (max === 0 ? '0' : min === max ? `-${max}` : `-${max}?`);

const costText = ({ hpLost, fatal }: Forecast): string =>
  ({ yes: 'FATAL', maybe: 'FATAL?', no: lossText(hpLost) })[fatal];

/** What ending the turn costs, and what it would after the selected card. */
function costWordings(now: Forecast, then: Forecast): string[] {
  const [before, after] = [costText(now), costText(then)];
  if (before !== after) return [`${before} → ${after} HP`, `${before} → ${after}`, `${before}→${after}`, before];
  if (now.fatal !== 'no') return [before];
  return now.hpLost.max > 0 ? [`${before} HP`, before] : [];
}

export function drawHero(surface: Surface, board: Board): void {
  const { situation, layout, battle, hp, outlook, after, lookingAt, figures } = board;
  const { name, bar, held } = layout.hero;
  const acting = figures?.(PLAYER);
  drawStanding(surface, heroOf(situation), layout.hero, acting);

  const [now, then = now] = [outlook?.forecast, after?.forecast];
  const isMarked = lookingAt === PLAYER;
  const wordings = now && then ? costWordings(now, then).map((it) => it.replace(/(FATAL\??) HP$/, '$1')) : [];
  const cost = fitting(wordings, name.width - badgeWidth(''));
  const title = fitting([isMarked && `▸${NAME}`, NAME], name.width - (cost ? badgeWidth(cost) + 1 : 0));
  const x = centredIn(name, title.length + (cost ? badgeWidth(cost) + Number(title !== '') : 0));
  surface.text(x, name.y, title, isMarked ? { fg: 'gold', bold: true } : { fg: 'text' });
  if (cost)
    drawBadge(
      surface,
      x + title.length + Number(title !== ''),
      name.y,
      cost,
      'red',
      now?.fatal === 'no' ? 'quiet' : 'loud',
    );
  if (isMarked) surface.restCursor(x, name.y);

  const { maxHp } = situation.view.player;
  const own = after?.preview?.blows.find(({ target }) => target === PLAYER);
  const coming = (own ? hp - own.hpAfter.min : 0) + (then?.hpLost.max ?? 0);
  const shown = { ...draining(hp, coming, acting), maxHp, label: `${hp}/${maxHp}` };
  drawHealthBar(surface, bar.x, bar.y, { ...shown, width: bar.width, colour: 'green' });
  surface.text(held.x, held.y, heldLines(board, battle, layout.hero).join('\n'));
}
