import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

export const FIXTURES = 'test/src/saves/fixtures';

export function copyOf(fixture) {
  const folder = newFolder();
  cpSync(join(FIXTURES, fixture), folder, { recursive: true });
  return folder;
}

/** The same game in a new process, which has none of the last one's rules in memory. */
export const restarted = (content = shipped) => ({ ...content });

export async function open(folder, content = shipped, options = {}) {
  const session = await openSavedSession(content, folder, options);
  onTestFinished(session.close);
  return session;
}

/** Without the optional fields that are undefined, which no save has. */
export const runOf = (session) => JSON.parse(JSON.stringify(session.snapshot().run));

/** A closed profile with a run in its first battle. */
export async function savedRun(content = shipped, setup = {}) {
  const folder = newFolder();
  const session = await open(folder, content);
  session.startRun({ seed: 'saved', ...setup });
  playSteps(session, 3);
  await session.close();
  return { folder, run: runOf(session) };
}

export const read = (...path) => readFileSync(join(...path), 'utf8');

export const readJson = (...path) => JSON.parse(read(...path));

export function editJson(path, edit) {
  const data = JSON.parse(read(path));
  edit(data);
  writeFileSync(path, JSON.stringify(data));
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
