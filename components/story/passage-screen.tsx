import type { ReactNode } from 'react';
import { type Colour, clamp, lookUp, type Passage, sum } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { type Rect, type Size, useSize } from '../hooks/use-size.ts';
import { Draw, fadeIn, mix, type Surface } from '../surface/index.ts';
import { centre, widest, widthOf, withMore, wrapAll } from '../theme/text.ts';
import { useTheme } from '../theme/theme.ts';
import { Animate } from '../widgets/animate.tsx';
import { Backdrop } from '../widgets/backdrop.tsx';
import { bigTextSize, drawBigText } from '../widgets/big-text.ts';
import { drawFigure, drawIcon, figureRect, ICON, type Stance, sizeToFit } from '../widgets/figure.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { type Actor, type Tableau, tableauOf } from './tableau.ts';

const WIDEST_LINE = 76;
const STAGE_ROWS = { fewest: 8, most: 26 };
const WIDEST_GAP = 24;
const SKY_BANDS = 6;
const FADE_MS = 400;
/** All that the large letters can spell. */
const SPELLABLE = /^[\w ',.!?-]+$/;

interface Staged {
  readonly actor: Actor;
  readonly stance: Stance;
  readonly rect: Rect;
}

/** The cast in a row in the middle of the stage, each as large as there is room for. */
function castOn({ width, y }: Rect, ground: number, cast: readonly Actor[]): Staged[] {
  const sized = cast.flatMap((actor, index) => {
    const share = cast.length === 1 ? 1 : index === 0 ? 0.35 : 0.62;
    const size = sizeToFit(actor.figure, width * share, ground - y);
    return size ? [{ actor, size, columns: figureRect(actor.figure, { x: 0, ground, size }).width }] : [];
  });
  const taken = sum(sized.map(({ columns }) => columns));
  const gap = Math.min(WIDEST_GAP, (width - taken) / 2);
  let left = (width - taken - gap * (sized.length - 1)) / 2;
  return sized.map(({ actor, size, columns }) => {
    const stance = { x: left + columns / 2, ground, size, pose: actor.pose, isDimmed: actor.isDimmed };
    left += columns + gap;
    return { actor, stance, rect: figureRect(actor.figure, stance) };
  });
}

/** Where the title goes in large letters, if there is room over the cast's heads. */
function bannerFor(title: string, stage: Rect, staged: readonly Staged[]): (Rect & { scale: 1 | 2 }) | undefined {
  const headroom = Math.min(stage.y + stage.height, ...staged.map(({ rect }) => rect.y)) - stage.y;
  const banners = ([2, 1] as const).map((scale) => {
    const { width, height } = bigTextSize(title, scale);
    const y = stage.y + Math.ceil((headroom - height) / 2);
    return { x: Math.floor((stage.width - width) / 2), y, width, height, scale };
  });
  return banners.find(({ x, height, scale }) => SPELLABLE.test(title) && x > 0 && height + 2 * scale - 1 <= headroom);
}

/** The words come first, with a row for the title and one for the keys. The stage has what is left. */
function stageFor({ columns, rows }: Size, wordRows: number): Rect {
  const height = clamp(rows - wordRows - 3, STAGE_ROWS.fewest, STAGE_ROWS.most);
  return { x: 0, y: Math.max(0, Math.floor((rows - height - wordRows - 3) / 2)), width: columns, height };
}

/** Bands of light that grow towards the horizon. */
function drawSky(stage: Surface, ground: number, colour: Colour): void {
  stage.recolour((_cell, _x, y) => ({
    bg: y >= ground ? 'track' : mix('night', `deep-${colour}`, Math.floor((SKY_BANDS * y) / ground) / (3 * SKY_BANDS)),
  }));
}

function drawCast(surface: Surface, staged: readonly Staged[], relic: Tableau['relic']): void {
  for (const { actor, stance } of staged) drawFigure(surface, actor.figure, stance);
  const [left, right] = staged;
  if (!relic || !left || !right) return;
  const middle = (left.rect.x + left.rect.width + right.rect.x) / 2;
  drawIcon(surface, Math.round(middle - ICON.width / 2), right.stance.ground - ICON.height - 2, relic.icon);
}

interface PassageScreenProps {
  readonly passage: Passage;
  readonly words: readonly string[];
}

export function PassageScreen({ passage, words }: PassageScreenProps): ReactNode {
  const game = useGame();
  const { content, view } = game;
  const size = useSize();
  const { paint, glyphs } = useTheme();
  const { title, colour, sky, cast, relic } = tableauOf(game, passage);
  const paragraphs = [...words, ...(relic ? [paint.gold(relic.caption)] : [])];
  const lines = wrapAll(paragraphs, WIDEST_LINE);

  const stage = stageFor(size, lines.length);
  const below = stage.y + stage.height;
  const ground = below - (stage.height > 20 ? 2 : 1);
  const staged = castOn(stage, ground, cast);
  // Large letters cannot be read without half blocks.
  const banner = glyphs('▀') === '▀' ? bannerFor(title, stage, staged) : undefined;
  const page = { x: 0, y: below + 1, width: size.columns, height: size.rows - below - 2 };
  const heading = { x: Math.floor((size.columns - widthOf(title)) / 2), y: below };
  const width = widest(lines);
  return (
    <>
      {sky ? (
        <Draw>{(surface) => drawSky(surface.area(stage), ground - stage.y, sky)}</Draw>
      ) : (
        <Backdrop
          dungeon={lookUp(content.dungeons, view.dungeon)}
          scenery={content.enemies.get(passage.enemy ?? '')?.scenery}
          area={stage}
          ground={ground}
          keepClear={[...staged.map(({ rect }) => rect), ...(banner ? [banner] : []), ...(relic ? [stage] : [])]}
        />
      )}
      <Draw>
        {(surface) => {
          drawCast(surface, staged, relic);
          if (banner) drawBigText(surface, banner.x, banner.y, title, { fg: colour }, banner.scale);
          else surface.text(heading.x, heading.y, title, { fg: colour, bold: true });
        }}
      </Draw>
      <Animate effect={fadeIn(FADE_MS)} area={page}>
        <Print
          x={Math.floor((size.columns - width) / 2)}
          y={page.y}
          lines={withMore(lines, page.height).map((line) => centre(line, width))}
        />
      </Animate>
      <Spoken lines={() => [`${title}.`, ...paragraphs]} />
    </>
  );
}
