import { type Colour, type DroidDef, type DroidView, lookUp, type Picture, type Pose } from '../../engine/index.ts';
import { droidName, droidPlan } from '../details/words.ts';
import type { Surface } from '../surface/index.ts';
import { widest } from '../theme/text.ts';
import { drawHealthBar } from '../widgets/health-bar.ts';
import type { Board } from './board-props.ts';
import { draining, drawStanding } from './fighter.ts';
import { drawCentred, fitting } from './lettering.ts';
import type { Place } from './places.ts';

/** A droid that content gives no picture has a plain one, with its own eye and colour. */
export function droidPicture(def: DroidDef): Picture {
  if (def.art?.length) return def;
  const head = `┌${def.eye}┐═`;
  const poses = { duck: { art: [head, '┴─┴'] }, fall: { art: ['_x╲_'] } };
  return { ...def, art: [head, '└┬┘', '╱ ╲'], poses };
}

/** A state names what comes next, so a droid that is about to duck is still standing. */
function restingPose({ state, hp }: DroidView): Pose | undefined {
  if (hp === 0) return 'fall';
  return state === 'SHOOT_DOWN' || state === 'UP' ? 'duck' : undefined;
}

/** A droid speaks only of its end, or of a step that does something. */
function remarkOn({ outlook, after }: Board, droid: DroidView): readonly [Colour, ...string[]] {
  if (after?.preview?.replacedDroids.includes(droid.uid)) return ['gold', 'replaced', 'goes'];
  const { wrecked = 'no', hpLost } = (after ?? outlook)?.sweeps.find((it) => it.droid === droid.uid) ?? {};
  if (wrecked !== 'no') return ['red', wrecked === 'yes' ? 'dies' : 'dies?'];
  if (hpLost?.max) return ['red', `takes ${hpLost.max}`, `-${hpLost.max}`];
  const { effect, value } = droid.next;
  if (!outlook || !effect) return ['grey'];
  return effect === 'DAMAGE'
    ? ['orange', droidPlan(droid), `fires\n${value}`, `${value}»`]
    : ['teal', droidPlan(droid), `+${value || ''}`];
}

export function drawDroid(surface: Surface, board: Board, droid: DroidView, place: Place): void {
  const { situation, outlook, after, lookingAt, figures } = board;
  const { uid, hp, maxHp } = droid;
  const { intent, name, bar } = place;
  const acting = figures?.(uid);
  const isMarked = lookingAt === uid;
  const picture = droidPicture(lookUp(situation.content.droids, droid.id));
  drawStanding(surface, picture, place, acting, { pose: restingPose(droid), isDimmed: hp === 0 });

  const [colour, ...wordings] = remarkOn(board, droid);
  const fits = (rows: readonly string[]): boolean => rows.length <= intent.height && widest(rows) <= intent.width;
  const lines = isMarked ? ['▼'] : (wordings.map((it) => it.split('\n')).find(fits) ?? []);
  const y = intent.y + intent.height - lines.length;
  drawCentred(surface, { ...intent, y }, lines, { fg: isMarked ? 'gold' : colour });
  if (isMarked) surface.restCursor(intent.x, y);
  if (name.height > 0)
    drawCentred(surface, name, [fitting([droidName(situation.content, droid)], name.width)], { fg: 'dim' });
  const swept = (after ?? outlook)?.sweeps.find((it) => it.droid === uid)?.hpLost.max ?? 0;
  const shown = { ...draining(hp, swept, acting), maxHp, label: `${hp}` };
  drawHealthBar(surface, bar.x, bar.y, { ...shown, width: bar.width, colour: 'teal' });
}
