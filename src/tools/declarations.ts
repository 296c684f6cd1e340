import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { PACKAGE_ROOT } from '../system/installation.ts';

const TYPES = join(PACKAGE_ROOT, 'dist/types');
const ZOD = join(PACKAGE_ROOT, 'node_modules/zod/v4');
const ZOD_COPY = join(TYPES, 'zod');

/** Copies the declarations under a folder whose paths match, and points their imports of zod at our copy. */
function copyDeclarations(from: string, to: string, wanted: RegExp): void {
  for (const name of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.d.ts') || !wanted.test(name)) continue;
    const path = join(to, name);
    const zod = relative(dirname(path), join(ZOD_COPY, 'classic/external.js')).replaceAll(sep, '/');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, readFileSync(join(from, name), 'utf8').replaceAll("from 'zod'", `from '${zod}'`));
  }
}

/** The library's types are inferred from zod schemas. Zod is bundled and not installed, so its types ship with ours. */
export function buildDeclarations(): void {
  const emitted = mkdtempSync(join(tmpdir(), 'grudgekeep-types-'));
  try {
    const tsc = join(PACKAGE_ROOT, 'node_modules/typescript/bin/tsc');
    const project = join(import.meta.dirname, 'tsconfig.declarations.json');
    execFileSync(process.execPath, [tsc, '--project', project, '--outDir', emitted], { stdio: 'inherit' });
    rmSync(TYPES, { recursive: true, force: true });
    copyDeclarations(emitted, TYPES, /^engine|^src.(library|testing|scenes.(api|schema|screens))\b/);
    copyDeclarations(ZOD, ZOD_COPY, /^(classic|core|locales)/);
    // Zod's types name URL, which a project has only with the types of Node or of a browser.
    appendFileSync(join(ZOD_COPY, 'core/schemas.d.ts'), '\ndeclare global { interface URL {} }\n');
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
