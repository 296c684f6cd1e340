import { memoizePair, type Picture, type Scar } from '../../engine/index.ts';

type Rows = readonly string[];

const BLOOD = 'r';

const overwritten = (row: string, column: number, text: string): string =>
  row.padEnd(column).slice(0, column) + text + row.slice(column + text.length);

/** Over what it names, or else in the middle of its row's widest part, which is the body and not what that holds. */
function placeOf(art: Rows, { mark, at, over = '' }: Scar): [row: number, column: number] {
  const columns = art.map((text) => text.split('').findIndex((cell) => over.includes(cell)));
  const named = columns.findIndex((column) => column >= 0);
  if (named >= 0) return [named, columns[named] ?? 0];
  const row = Math.round(at * (art.length - 1));
  const [stretch] = [...(art[row] ?? '').matchAll(/\S+(?: {1,2}\S+)*/g)].sort((a, b) => b[0].length - a[0].length);
  return [row, Math.max(0, (stretch?.index ?? 0) + Math.floor(((stretch?.[0].length ?? 0) - mark.length) / 2))];
}

function marked(art: Rows, paint: Rows | undefined, scar: Scar): [Rows, Rows] {
  const { mark } = scar;
  const [row, column] = placeOf(art, scar);
  const colours = art.map((_, index) => paint?.[index] ?? '');
  return [
    art.with(row, overwritten(art[row] ?? '', column, mark)),
    colours.with(row, overwritten(colours[row] ?? '', column, BLOOD.repeat(mark.length))),
  ];
}

function withScar(picture: Picture, scar: Scar): Picture {
  const [art, paint] = picture.art?.length ? marked(picture.art, picture.paint, scar) : [];
  const [largeArt, largePaint] = picture.largeArt?.length ? marked(picture.largeArt, picture.largePaint, scar) : [];
  const poses = Object.entries(picture.poses ?? {}).map(([pose, drawn]) => [pose, withScar(drawn, scar)]);
  return {
    ...picture,
    ...(art && { art, paint }),
    ...(largeArt && { largeArt, largePaint }),
    ...(picture.poses && { poses: Object.fromEntries(poses) }),
  };
}

/** A figure with a scar on it, at each size and in each pose. */
export const scarred = memoizePair(withScar);
