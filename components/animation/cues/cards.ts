import type { CardDef } from '../../../engine/index.ts';
import type { Situation } from '../../details/situation.ts';
import { arc, easeOut, type Point, type Rect, type Surface, widthOf } from '../../surface/index.ts';
import { CARD_COLOURS } from '../../theme/theme.ts';
import { drawFigure } from '../../widgets/figure.ts';
import { drawFrame } from '../../widgets/panel.ts';
import { along, type Beat, between, type Cue, drawing, middleOf } from '../cue.ts';
import type { Marks } from '../take.ts';

/** A card that is far off: on a pile, or arriving at a figure. */
const afar = ({ x, y }: Point): Rect => ({ x: x - 2, y: y - 1, width: 5, height: 3 });

/** A card in the air keeps what it is known by, as far as that fits: its colour, its picture and its name. */
function drawFlying(surface: Surface, card: CardDef, area: Rect): void {
  const colour = CARD_COLOURS[card.type];
  const face = surface.area(area);
  const { width, height } = face;
  const { art = [] } = card;
  face.fill({ bg: `dark-${colour}` });
  drawFigure(face, { ...card, art, colour }, { x: width / 2, ground: Math.floor((height + art.length) / 2) });
  drawFrame(face, 'round', colour);
  if (widthOf(card.name) <= width - 2)
    face.text(Math.floor((width - widthOf(card.name)) / 2), 0, card.name, { fg: 'bright', bold: true });
}

type Route = (marks: Marks) => readonly [from: Rect | undefined, to: Rect | undefined];

/** It goes by an arc so many rows high, and is at its own size for as long as it can be. */
const flight = (at: number, ms: number, card: CardDef, rows: number, route: Route): Cue =>
  drawing(at, ms, (surface, marks, done) => {
    const [from, to] = route(marks);
    if (!from || !to) return;
    const isLanding = to.height > from.height;
    const [gone, grown] = isLanding ? [easeOut(done), easeOut(done)] : [0.3 * done + 0.7 * easeOut(done), done ** 1.5];
    const [width, height] = [between(from.width, to.width, grown), between(from.height, to.height, grown)];
    const { x, y } = along(middleOf(from), middleOf(to), gone);
    const top = Math.max(marks.stage.y, y - Math.floor(height / 2) - Math.round(rows * arc(done)));
    drawFlying(surface, card, { x: x - Math.floor(width / 2), y: top, width, height });
  });

const PLAY_MS = 200;

/** A card goes from the hand to the fighter that it acts on. */
export const played = (uid: number, card: CardDef, target: number): Beat => ({
  ms: PLAY_MS,
  cues: [flight(0, PLAY_MS, card, 1, (marks) => [marks.card(uid, 'before'), afar(middleOf(marks.figure(target)))])],
});

export const discarded = (at: number, uid: number, card: CardDef): Cue =>
  flight(at, 220, card, 0, (marks) => [marks.card(uid, 'before'), afar(marks.discardPile)]);

const DEAL = { ms: 200, apart: 55, longest: 280 } as const;
const CLOSE_UP_MS = 130;

function dealt(at: number, uid: number, card: CardDef): Cue[] {
  const awaited: Cue = {
    at: 0,
    ms: at + DEAL.ms,
    play: (take) => void take.cards.set(uid, { effect: (layer) => layer.erase(() => true) }),
  };
  return [awaited, flight(at, DEAL.ms, card, 0, (marks) => [afar(marks.drawPile), marks.card(uid, 'after')])];
}

const shifted = (uid: number): Cue => ({
  at: 0,
  ms: CLOSE_UP_MS,
  play({ cards, marks }, elapsedMs) {
    const columns = (marks.card(uid, 'before')?.x ?? 0) - (marks.card(uid, 'after')?.x ?? 0);
    cards.set(uid, {
      effect(layer) {
        layer.x += columns * (1 - easeOut(elapsedMs / CLOSE_UP_MS));
      },
    });
  },
});

/** The cards that were already `held` close up, and the rest are dealt from the draw pile. */
export function deal({ row, hand }: Situation, held: readonly number[]): Cue[] {
  if (row !== hand) return [];
  const fresh = hand.filter(({ uid }) => !held.includes(uid));
  const apart = Math.min(DEAL.apart, DEAL.longest / fresh.length);
  return [
    ...hand.filter(({ uid }) => held.includes(uid)).map(({ uid }) => shifted(uid)),
    ...fresh.flatMap(({ uid, def }, place) => dealt(place * apart, uid, def)),
  ];
}
