import type { ReactNode } from 'react';
import { type Colour, lookUp, type Picture, POSES } from '../../engine/index.ts';
import type { ArtKind } from '../app-props.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { Draw, type Sprite, type Surface, widthOf } from '../surface/index.ts';
import { widest } from '../theme/text.ts';
import { spriteOf } from '../widgets/sprites.ts';

const GAP = 3;

type Entry = Picture & { readonly colour?: Colour | undefined };

interface Piece {
  readonly label: string;
  readonly sprite: Sprite;
  readonly colour: Colour;
}

function piecesOf(id: string, entry: Entry): Piece[] {
  const poses = POSES.filter((pose) => entry.poses?.[pose]);
  const sizes = entry.largeArt ? (['small', 'large'] as const) : (['small'] as const);
  const colour = entry.colour ?? 'grey';
  return sizes.flatMap((size) =>
    [undefined, ...poses].map((pose) => ({ label: pose ?? id, sprite: spriteOf(entry, size, pose), colour })),
  );
}

/** Left to right and then down, each on its label. What does not fit the window is left out. */
function drawPieces(surface: Surface, pieces: readonly Piece[]): void {
  const spanOf = ({ label, sprite }: Piece): number => Math.max(widthOf(label), widest(sprite.rows)) + GAP;
  const shelves: Piece[][] = [];
  let used = Infinity;
  for (const piece of pieces) {
    if (used + spanOf(piece) > surface.width) {
      shelves.push([]);
      used = 0;
    }
    shelves.at(-1)?.push(piece);
    used += spanOf(piece);
  }

  let ground = 0;
  for (const shelf of shelves) {
    ground += Math.max(...shelf.map(({ sprite }) => sprite.rows.length));
    let x = 1;
    for (const piece of shelf) {
      surface.sprite(x, ground - piece.sprite.rows.length, piece.sprite, { fg: piece.colour, bold: true });
      surface.text(x, ground, piece.label, { fg: 'grey' });
      x += spanOf(piece);
    }
    ground += 2;
  }
}

interface ArtSheetProps {
  readonly kind: ArtKind;
  /** By default, all of the kind. */
  readonly ids?: readonly string[] | undefined;
}

/** A contact sheet for artists: every size and pose of some entries. */
export function ArtSheet({ kind, ids }: ArtSheetProps): ReactNode {
  const entries: ReadonlyMap<string, Entry> = usePlayer().profile.content[kind];
  const pieces = (ids ?? [...entries.keys()]).flatMap((id) => piecesOf(id, lookUp(entries, id)));
  return <Draw>{(surface) => drawPieces(surface, pieces)}</Draw>;
}
