import type { ScenePageName, Start } from '../../components/app-props.ts';
import type { Session } from '../../components/session.ts';
import {
  BLANK_PROFILE,
  beginStagedRun,
  type Compendium,
  type Content,
  type Profile,
  type Staging,
  StagingError,
  stageRivals,
} from '../../engine/index.ts';
import { rulesOf } from '../saves/rules.ts';
import { MemorySession } from '../session/memory-session.ts';
import type { World } from '../session/world.ts';
import { sequenceOf } from './keys.ts';
import { checkScene, type SceneSource } from './read.ts';
import type { CheckedScene } from './schema.ts';
import { BATTLE_PAGE_KEYS, isBattlePage, isProfilePage } from './screens.ts';

const DEFAULT_SEED = 'scene';
const DEFAULT_DATE = '2030-01-01';
const DAY_MS = 86_400_000;

/** What the app is mounted with, and then sent. */
export interface StagedScene {
  readonly session: Session;
  readonly start: Start;
  /** As a terminal sends them. */
  readonly keys: readonly string[];
}

/** It is always noon on one day, every new run has one seed, and no time is played. */
export const stillWorld = (seed = DEFAULT_SEED, date = DEFAULT_DATE): World => ({
  now: () => new Date(`${date}T12:00:00Z`),
  freshSeed: () => seed,
  createRunTimer: () => ({ switchTo() {}, lap: () => 0 }),
});

/** It has a folder of packs, as a local player does, but never looks in it. */
class SceneSession extends MemorySession {
  protected override shelved = { folder: 'packs', packs: [] };
}

function compendiumOf(content: Content, met: CheckedScene['compendium'] = []): Compendium {
  const on = (shelf: keyof Compendium): string[] =>
    [...content[shelf].keys()].filter((id) => met === 'all' || met.includes(id));
  return { cards: on('cards'), relics: on('relics'), enemies: on('enemies') };
}

function profileFor(content: Content, scene: CheckedScene, world: World): Profile {
  const { screen, history = [], achievements = [] } = scene;
  const seed = world.freshSeed(null);
  const withRun = (profile: Profile, staging: Staging, daysAgo: number): Profile => {
    const now = new Date(world.now().getTime() - daysAgo * DAY_MS).toISOString();
    return beginStagedRun(
      content,
      profile,
      staging,
      { id: now.replace(/[:.]/g, '-'), rules: rulesOf(content).id },
      now,
    );
  };
  const unlocked = achievements === 'all' ? [...content.achievements.keys()] : achievements;
  const newcomer = {
    ...BLANK_PROFILE,
    achievements: unlocked.map((id) => ({ id, unlocked: true, count: 0, collected: [], bestMs: null })),
    compendium: compendiumOf(content, scene.compendium),
    ...(scene.deeds && { deeds: scene.deeds }),
    ...(scene.story === 'repeat' && { lessons: [...content.lines.keys()] }),
  };
  const veteran = history.reduce(
    (profile, ending, index) =>
      withRun(profile, { screen: ending, seed: `${seed}-${index + 1}` }, history.length - index),
    newcomer as Profile,
  );
  const rivals = stageRivals(content, { ...scene, seed });
  const profile = { ...veteran, run: null, grudges: { ...BLANK_PROFILE.grudges, rivals } };
  if (isProfilePage(screen)) return profile;
  return withRun(profile, { ...scene, seed, screen: isBattlePage(screen) ? 'battle' : screen }, 0);
}

/** The page that the app starts on, and the keys that lead from there to the screen. */
function wayTo({ screen, story }: CheckedScene): readonly [ScenePageName, ...string[]] {
  if (story) return ['story'];
  if (screen === 'statistics') return ['history', 's'];
  if (screen === 'art') return ['title'];
  if (isProfilePage(screen)) return [screen];
  return isBattlePage(screen) ? ['game', BATTLE_PAGE_KEYS[screen]] : ['game'];
}

/** Checks a scene, and brings a session that keeps nothing to its moment. Throws a `SceneError`. */
export function stageScene(content: Content, source: SceneSource): StagedScene {
  const scene = checkScene(content, source);
  const world = stillWorld(scene.seed, scene.date);
  const [page, ...keys] = wayTo(scene);
  try {
    return {
      session: new SceneSession(content, profileFor(content, scene, world), rulesOf(content), world),
      start:
        scene.screen === 'art'
          ? { screen: 'art', kind: scene.kind ?? 'enemies', ids: scene.ids }
          : { screen: 'scene', page, toast: content.achievements.get(scene.toast ?? '')?.name },
      keys: [...keys, ...(scene.keys ?? [])].flatMap((key) => sequenceOf(key) ?? []),
    };
  } catch (error) {
    throw error instanceof StagingError ? source.blame({ path: error.path, message: error.message }) : error;
  }
}
