import { join } from 'node:path';

const QUICK = join(import.meta.dirname, '../terminal/quick');

/** The imports on Ink's drawing path that are slow for any text with a border or a colour in it. */
const STAND_INS: ReadonlyMap<string, string> = new Map([
  ['string-width', 'width.ts'],
  ['./output.js', 'output.ts'],
  ['./sanitize-ansi.js', 'sanitise.ts'],
]);

/** The packages that make those imports, and those that must share their copy of Ink. */
export const DRAWING_PACKAGES = /node_modules[\\/](ink[\w-]*|widest-line|wrap-ansi|slice-ansi|cli-truncate)[\\/]/;

/** The file to load in place of an import. The build, the tests and `npm run dev` all resolve imports through this. */
export function standInFor(specifier: string, importer: string): string | undefined {
  const name = STAND_INS.get(specifier);
  const isDrawing = DRAWING_PACKAGES.test(importer) || /[\\/]components[\\/]theme[\\/]/.test(importer);
  return name && isDrawing ? join(QUICK, name) : undefined;
}
