import { type Colour, cardDef, type Gain, gainText, marksToKnown } from '../../engine/index.ts';
import { markPips } from '../details/habits.ts';
import type { Game } from '../game/game-context.ts';
import type { Paint } from '../theme/palette.ts';
import { wrap } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { narrowestFace } from '../widgets/card-face.ts';
import { drawIcon, ICON } from '../widgets/figure.ts';
import { type Alignment, abreast, type Block, badgeBlock, flowed, linesBlock, stack, textBlock } from './blocks.ts';
import { gainParagraphs } from './gains.ts';
import { cardWare, drawWare, potionWare, relicWare, WARE_COLOURS, type Ware } from './wares.ts';

const CARD = { width: 18, height: 10 };
const WIDEST_LABEL = 44;

function wareOf({ content }: Game, gain: Gain): Ware | undefined {
  if (gain.type === 'relicGained') return relicWare(content, gain.id);
  if (gain.type === 'potionGained') return potionWare(content, gain.id);
  if ('card' in gain && gain.type !== 'cardRemoved') return cardWare(content, cardDef(content, gain.card));
  return undefined;
}

/** A card's face, or an icon with its name and text beside it. */
function wareBlock(paint: Paint, ware: Ware, width: number): Block {
  const { sort, detail, icon = {} } = ware;
  if (detail.card) {
    const size = {
      ...CARD,
      width: Math.max(CARD.width, Math.min(width, narrowestFace(detail.card, detail.text, CARD.height, detail.price))),
    };
    return { ...size, draw: (surface, x, y) => drawWare(surface, { x, y, ...size }, ware) };
  }
  const name = `${paint.bold(paint.bright(detail.title))} ${paint[WARE_COLOURS[sort]](sort)}`;
  const label = [name, detail.text].flatMap((text) => wrap(text, Math.min(width - ICON.width - 2, WIDEST_LABEL)));
  return abreast([{ ...ICON, draw: (surface, x, y) => drawIcon(surface, x, y, icon) }, linesBlock(label)], 2);
}

function sumColour(gain: Gain): Colour | undefined {
  if (gain.type !== 'goldChanged' && gain.type !== 'hpChanged' && gain.type !== 'maxHpChanged') return undefined;
  if (gain.amount < 0) return 'red';
  return gain.type === 'goldChanged' ? 'gold' : 'green';
}

/** From the most room to the least: a thing is drawn, or explained in words, or only named. */
export type GainsForm = 'pictured' | 'explained' | 'named';

export interface GainsLook {
  readonly width: number;
  readonly alignment: Alignment;
  readonly form: GainsForm;
  readonly gap: number;
}

/** Sums as badges, things as themselves, and the rest in words. */
export function gainsBlock(game: Game, paint: Paint, gains: readonly Gain[], look: GainsLook): Block {
  const { content, run } = game;
  const { width, alignment, form, gap } = look;
  const badges: Block[] = [];
  const things: Block[] = [];
  const words: string[] = [];
  for (const gain of gains) {
    const [text, colour, ware] = [gainText(content, gain), sumColour(gain), wareOf(game, gain)];
    if (colour) badges.push(badgeBlock(text, colour));
    else if (ware && form === 'pictured') things.push(wareBlock(paint, ware, width));
    else if (ware && form === 'named') badges.push(badgeBlock(text, WARE_COLOURS[ware.sort]));
    else if (gain.type === 'marksChanged' && gain.amount > 0 && marksToKnown(game, gain.tell)) {
      words.push(`${paint[TELL_COLOUR](text)} ${markPips(paint, content, run, gain.tell)}`);
    } else words.push(...gainParagraphs(game, paint, [gain]));
  }
  const parts = [
    flowed(badges, width, alignment),
    flowed(things, width, alignment),
    textBlock(words, width, alignment),
  ];
  return stack(parts, alignment, gap);
}
