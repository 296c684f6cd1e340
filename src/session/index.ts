export { defaultDataDir } from './data-dir.ts';
export { createMemorySession } from './memory-session.ts';
export { type ClosableSession, openSavedSession, type SaveOptions } from './saved-session.ts';
