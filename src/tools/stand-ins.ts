import { join } from 'node:path';

const QUICK = join(import.meta.dirname, '../terminal/quick');

/** The imports on Ink's drawing path that are slow for any text with a border or a colour in it. */
const FOR_INK: ReadonlyMap<string, string> = new Map([
  ['string-width', 'width.ts'],
  ['./output.js', 'output.ts'],
  ['./sanitize-ansi.js', 'sanitise.ts'],
]);

/** Those of the game's own measuring and wrapping. */
const FOR_THE_THEME: ReadonlyMap<string, string> = new Map([
  ['string-width', 'width.ts'],
  ['wrap-ansi', 'wrap.ts'],
]);

/** The packages that are on that path, and those that must share their copy of Ink. */
export const DRAWING_PACKAGES = /node_modules[\\/](ink[\w-]*|widest-line|wrap-ansi|slice-ansi|cli-truncate)[\\/]/;

/** The file to load in place of an import. The build, the tests and `npm run dev` all resolve imports through this. */
export function standInFor(specifier: string, importer: string): string | undefined {
  const isTheme = /[\\/]components[\\/]theme[\\/]/.test(importer);
  const name = (isTheme ? FOR_THE_THEME : DRAWING_PACKAGES.test(importer) ? FOR_INK : undefined)?.get(specifier);
  return name && join(QUICK, name);
}
