import type { ReactNode } from 'react';
import { type Content, clamp, plural } from '../../../engine/index.ts';
import { useContent } from '../../hooks/use-session.ts';
import { useSize } from '../../hooks/use-size.ts';
import { type Award, type MatchState, pointsFor, type Standing } from '../../matches.ts';
import { Draw, dissolve, noise, type Rect, reversed, type Surface } from '../../surface/index.ts';
import { repeat, widest, widthOf, wrap } from '../../theme/text.ts';
import { Animate } from '../../widgets/animate.tsx';
import { Backdrop } from '../../widgets/backdrop.tsx';
import { drawFigure } from '../../widgets/figure.ts';
import { Spoken } from '../../widgets/print.tsx';
import { Banner } from './banner.tsx';
import { characterOf, drawCentred, drawHeadline, drawRight, firstDungeon, largeName } from './pieces.ts';
import { joinLine, MEDALS, resultText, roundTitle, spokenStanding } from './words.ts';

/** From left to right. */
const STEPS = [1, 0, 2];
const NAME_ROWS = 3;
const LARGE = { columns: 22, rows: 10 };
const CONFETTI = { share: 0.06, glyphs: '*•▪', colours: ['gold', 'pink', 'teal', 'blue', 'green'] } as const;
const ARRIVAL = reversed(dissolve(700));
const SPOKEN_PLACES = 5;

interface PodiumProps {
  readonly state: MatchState;
  readonly own?: string | undefined;
}

/** It thins as it falls, and is dropped with the backdrop where there is no colour to tell it from the figures. */
function drawConfetti(area: Surface): void {
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      if (noise(x, y) > CONFETTI.share * (1 - y / area.height)) continue;
      const fg = CONFETTI.colours[x % CONFETTI.colours.length] ?? 'gold';
      area.text(x, y, CONFETTI.glyphs.charAt((x + y) % CONFETTI.glyphs.length), { fg, texture: true });
    }
  }
}

function drawStep(area: Surface, content: Content, standing: Standing, place: number): void {
  const { width, height } = area;
  const ground = height - NAME_ROWS;
  const tallest = clamp(ground - LARGE.rows - 1, 6, 11);
  const isLarge = width >= LARGE.columns && ground - tallest >= LARGE.rows;
  const rows = tallest - place * (tallest >= 8 ? 2 : 1);
  const medal = MEDALS[place] ?? 'grey';
  const block = area.area({ x: 1, y: ground - rows, width: width - 2, height: rows });
  block.fill({ bg: `deep-${medal}` });
  block.text(0, 0, repeat('─', block.width), { fg: medal, ifBare: true });
  drawHeadline(block.area({ x: 0, y: 1, width: block.width, height: rows < 7 ? 3 : 5 }), `${place + 1}`, {
    fg: 'bright',
  });
  const stance = { x: width / 2, ground: ground - rows, size: isLarge ? 'large' : 'small' } as const;
  drawFigure(area, characterOf(content, standing.character), stance);
  const name = wrap(standing.name, width - 1).slice(0, 2);
  for (const [row, line] of name.entries()) drawCentred(area, width / 2, ground + row, line, { fg: medal, bold: true });
  const result = resultText(standing);
  const brief = widthOf(result) < width ? result : result.replace(/finished in |on /, '');
  drawCentred(area, width / 2, ground + name.length, brief, { fg: 'text' });
}

/** Everyone who has points, the most first, with what this round added. The player's own row is always there. */
function totalsOf({ entrants, standings }: MatchState): { id: string; name: string; points: number; gain: number }[] {
  const gainOf = (id: string): number => {
    const place = standings.findIndex((standing) => standing.id === id);
    return place < 0 ? 0 : pointsFor(place, standings.length);
  };
  return entrants
    .filter(({ points }) => points > 0)
    .map(({ id, name, points }) => ({ id, name, points, gain: gainOf(id) }))
    .sort((one, other) => other.points - one.points || other.gain - one.gain);
}

function drawTotals(area: Surface, { state, own }: PodiumProps): void {
  const totals = totalsOf(state).map((total, place) => ({ ...total, place }));
  const room = area.height - 2;
  const mine = totals.find(({ id, place }) => id === own && place >= room);
  const shown = mine ? [...totals.slice(0, room - 1), mine] : totals.slice(0, room);
  const step = shown.length * 2 <= room ? 2 : 1;
  const left = `${totals.length}`.length + 1;
  const pointsColumns = `${totals[0]?.points}`.length;
  area.text(0, 0, `Points after ${plural(state.round, 'round')}`, { fg: 'dim' });
  for (const [index, { id, name, points, gain, place }] of shown.entries()) {
    const y = 2 + index * step;
    drawRight(area, left - 1, y, `${place + 1}`, { fg: MEDALS[place] ?? 'dim', bold: true });
    area.text(left, y, name, { fg: id === own ? 'gold' : 'bright', bold: true, underline: id === own });
    if (gain > 0 && state.round > 1) drawRight(area, area.width - pointsColumns - 1, y, `+${gain}`, { fg: 'green' });
    drawRight(area, area.width, y, `${points}`, { fg: 'gold', bold: true });
  }
}

function drawAwards(area: Surface, awards: readonly Award[]): void {
  const titles = widest(awards.map(({ title }) => title)) + 4;
  const names = widest(awards.map(({ name }) => name)) + 2;
  const x = Math.max(0, Math.floor((area.width - titles - names - widest(awards.map(({ reason }) => reason))) / 2));
  for (const [y, { title, name, reason }] of awards.entries()) {
    area.text(x, y, `◆ ${title}`, { fg: 'pink', bold: true });
    area.text(x + titles, y, name, { fg: 'bright', bold: true });
    area.text(x + titles + names, y, reason, { fg: 'text' });
  }
}

/** How a round ended: its first three, the awards, and the running totals. */
export function Podium(props: PodiumProps): ReactNode {
  const { state, own } = props;
  const { standings, awards } = state;
  const content = useContent();
  const { columns, rows } = useSize();
  const margin = rows >= 30 ? 1 : 0;
  const bottom = rows - 1 - awards.length - 2 * margin;
  const titleRows = rows >= 36 ? 7 : 4;
  const totalsWidth = clamp(Math.floor(columns * 0.3), 32, 44);
  const stage: Rect = { x: 0, y: 1, width: columns - totalsWidth - 3, height: bottom - 1 };
  const stepWidth = Math.min(Math.floor(stage.width / STEPS.length), 30);
  const left = Math.floor((stage.width - STEPS.length * stepWidth) / 2);
  const steps = { x: left, y: 1 + titleRows, width: STEPS.length * stepWidth, height: stage.height - titleRows };
  const winner = standings[0]?.name ?? 'Nobody';

  const drawSteps = (surface: Surface): void => {
    drawConfetti(surface.area({ ...steps, x: 0, width: stage.width, height: Math.floor(steps.height / 2) }));
    for (const [index, place] of STEPS.entries()) {
      const standing = standings[place];
      const area = surface.area({ ...steps, x: left + index * stepWidth, width: stepWidth });
      if (standing) drawStep(area, content, standing, place);
    }
  };
  const drawRest = (surface: Surface): void => {
    const title = surface.area({ x: 1, y: 2, width: stage.width - 2, height: Math.min(titleRows - 1, 5) });
    drawHeadline(title, `${winner} wins`, { fg: 'gold' }, largeName(winner));
    drawTotals(surface.area({ x: stage.width + 2, y: 2, width: totalsWidth, height: bottom - 3 }), props);
    drawAwards(surface.area({ x: 1, y: bottom + margin, width: columns - 2, height: awards.length }), awards);
  };
  return (
    <>
      <Backdrop
        dungeon={firstDungeon(content)}
        area={stage}
        ground={bottom - NAME_ROWS}
        keepClear={[{ ...stage, height: titleRows }, steps]}
      />
      <Banner title={roundTitle(state)} middle={joinLine(state)} aside="The podium" />
      <Animate effect={ARRIVAL} area={stage}>
        <Draw>{drawSteps}</Draw>
      </Animate>
      <Draw>{drawRest}</Draw>
      <Spoken
        lines={() => [
          `${winner} wins.`,
          ...standings.map((it, place) => (place < SPOKEN_PLACES || it.id === own) && spokenStanding(it, place)),
          ...awards.map(({ title, name, reason }) => `${title}: ${name}, ${reason}.`),
          ...totalsOf(state).map(
            ({ id, name, points }, place) =>
              (place < SPOKEN_PLACES || id === own) && `${name} has ${plural(points, 'point')}.`,
          ),
        ]}
      />
    </>
  );
}
