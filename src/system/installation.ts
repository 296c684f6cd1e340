import { join } from 'node:path';

/** Defined by the build, and absent when the game runs from its source. */
declare const BUNDLED: true | undefined;

export const IS_BUNDLED: boolean = typeof BUNDLED !== 'undefined';

/** The folder that holds package.json, in a checkout or in an installed package. */
export const PACKAGE_ROOT: string = join(import.meta.dirname, IS_BUNDLED ? '..' : '../..');
