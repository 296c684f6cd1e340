import { type EnemyView, lookUp } from '../../engine/index.ts';
import { evidenceWordings } from '../details/court.ts';
import { enemyFigure } from '../details/rivals.ts';
import { fullName, lootGists } from '../details/words.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { type Surface, widthOf } from '../surface/index.ts';
import { drawHealthBar } from '../widgets/health-bar.ts';
import type { Board } from './board-props.ts';
import { draining, drawStanding, heldLines, heldRows, survivedPlay } from './fighter.ts';
import { drawIntent } from './intent.ts';
import { centredIn, drawCentred, fitting } from './lettering.ts';
import type { Place } from './places.ts';

/** From the fullest to the shortest. A rival goes by its first name, and anything else by its last word. */
function namesOf(enemy: EnemyView): string[] {
  const { name, epithet, stage } = enemy;
  const words = name.split(/[ -]/);
  const byWord = epithet ? words : words.toReversed();
  return [...(stage && !epithet ? [`${name}: ${stage.name}`] : []), fullName(enemy), name, ...byWord];
}

const roleOf = ({ witness }: EnemyView): string => (witness ? 'witness' : 'minion');

/** A minion is marked beside its name if there is room for that and a key, and otherwise among its statuses. */
const isMarkedByName = (enemy: EnemyView, { name }: Place): boolean =>
  enemy.isMinion && widthOf(`1 ${enemy.name} ${roleOf(enemy)}`) <= name.width;

function drawName(surface: Surface, board: Board, enemy: EnemyView, place: Place): void {
  const area = place.name;
  const { battle, paint, isAiming, target, lookingAt } = board;
  const isMarked = enemy.uid === (isAiming ? target : lookingAt);
  const key = isAiming && !enemy.hidden ? DIGITS[battle.enemies.indexOf(enemy)] : undefined;
  const lead = isMarked ? '▸' : key;
  const names = isMarkedByName(enemy, place) ? [`${enemy.name} ${paint.dim(roleOf(enemy))}`] : namesOf(enemy);
  const title = fitting(lead ? [...names.map((it) => `${paint.gold(lead)} ${it}`), lead] : names, area.width + 1);
  const isTarget = enemy.uid === target && board.after?.preview?.blows.some((it) => it.target === target);
  const fg = isMarked ? 'gold' : isTarget ? 'bright' : 'text';
  drawCentred(surface, area, [title], { fg, bold: isMarked || isTarget });
  if (isMarked) surface.restCursor(centredIn(area, widthOf(title)), area.y);
}

export function drawEnemy(surface: Surface, board: Board, enemy: EnemyView, place: Place): void {
  const { situation, paint, after, figures } = board;
  const { content } = situation;
  const { uid, hp, maxHp, stage, hidden, isMinion } = enemy;
  const acting = figures?.(uid);
  drawStanding(surface, enemyFigure(content, enemy), place, acting, { isDimmed: hidden });
  drawIntent(surface, { ...board, after: survivedPlay(board) }, enemy, place.intent);
  drawName(surface, board, enemy, place);

  const left = after?.preview?.blows.find(({ target }) => target === uid)?.hpAfter.max ?? hp;
  const { x, y, width } = place.bar;
  const label = fitting([`${hp}/${maxHp}`, `${hp}`], width);
  drawHealthBar(surface, x, y, {
    ...draining(hp, hp - left, acting),
    maxHp,
    width,
    label,
    notch: stage?.holdsAt || enemy.rival?.fleesAt,
  });

  // On a row of its own it may take it all. Otherwise it leaves room to count what follows.
  const hasOwnRow = heldRows(board, place) > 1;
  const evidence = fitting(evidenceWordings(content, enemy), place.held.width - (hasOwnRow ? 0 : widthOf('  +9')));
  const first = [
    ...(evidence ? [paint.orange(evidence)] : []),
    ...(isMinion && !isMarkedByName(enemy, place) ? [paint.dim(roleOf(enemy))] : []),
    ...(enemy.rival?.relic ? [paint.gold(lookUp(content.relics, enemy.rival.relic).name)] : []),
    ...lootGists(content, enemy).map(paint.gold),
  ];
  drawCentred(surface, place.held, heldLines(board, enemy, place, first));
}
