import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { openSavedSession } from '../../../src/session/index.ts';
import { shipped } from '../../support/game.ts';
import { playSteps } from './play.ts';

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'grudgekeep-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function open(folder, content = shipped, options = {}) {
  const session = await openSavedSession(content, folder, options);
  onTestFinished(session.close);
  return session;
}

/** A closed profile with a run in its first battle. */
export async function savedRun(content = shipped, setup = {}) {
  const folder = newFolder();
  const session = await open(folder, content);
  session.startRun({ seed: 'saved', ...setup });
  playSteps(session, 3);
  await session.close();
  return { folder, run: session.snapshot().run };
}

export const read = (...path) => readFileSync(join(...path), 'utf8');

export function editJson(path, edit) {
  const data = JSON.parse(read(path));
  edit(data);
  writeFileSync(path, JSON.stringify(data));
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
