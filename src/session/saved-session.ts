import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Session } from '../../components/session.ts';
import type { Content, RunRecord } from '../../engine/index.ts';
import { DEFAULT_SETTINGS, plainText, runId } from '../../engine/index.ts';
import { Autosaver, type Owner } from '../saves/autosaver.ts';
import { readHistory, replayPath } from '../saves/history.ts';
import { type Loaded, loadProfile } from '../saves/load.ts';
import { InUseError, ProfileLock } from '../saves/lock.ts';
import type { Playback } from '../saves/playback.ts';
import { openReplayFile } from '../saves/replay-file.ts';
import { noticeFor, Store } from '../saves/store.ts';
import { UserError } from '../user-error.ts';
import { MemorySession, type Remarks } from './memory-session.ts';

export interface SaveOptions {
  /** Keeps only this many runs in the history. By default it keeps them all. */
  readonly maxPastRuns?: number | undefined;
  /** For players on another machine: no message names a folder on this one. */
  readonly hidePaths?: boolean | undefined;
  /**
   * For a profile that is not on disk yet. Nothing is written, not even the lock, until there is a run or a setting
   * to keep. This is then asked once, and refuses by returning what to tell the player.
   */
  readonly claimPlace?: (() => Remarks | null) | undefined;
}

export type ClosableSession = Session & { close(): Promise<void> };

class SavedSession extends MemorySession implements ClosableSession {
  readonly #store: Store;
  readonly #maxPastRuns: number | undefined;
  readonly #autosaver: Autosaver;
  #claimPlace: SaveOptions['claimPlace'];
  #hasPlace: boolean;

  constructor(
    content: Content,
    store: Store,
    loaded: Loaded,
    notice: string | null,
    { maxPastRuns, claimPlace }: SaveOptions,
  ) {
    super(content, loaded.profile);
    this.#store = store;
    this.#maxPastRuns = maxPastRuns;
    this.#claimPlace = claimPlace;
    this.#hasPlace = !claimPlace;
    const owner: Owner = {
      profile: () => this.profile,
      onFiled: (runs) => {
        this.profile = { ...this.profile, unfiled: this.profile.unfiled.filter((run) => !runs.includes(run)) };
      },
      onNotice: (latest) => this.remark({ notice: latest }),
    };
    this.#autosaver = new Autosaver(store, owner, maxPastRuns);
    this.remark({ message: loaded.message, notice });
    if (loaded.message || notice || loaded.profile.unfiled.length > 0) this.keep();
  }

  readonly close = async (): Promise<void> => {
    this.setPlaying(false);
    await this.#autosaver.close();
  };

  protected override keep(): void {
    if (this.#claimPlace && (this.profile.run || !isDeepStrictEqual(this.profile.settings, DEFAULT_SETTINGS))) {
      const refusal = this.#claimPlace();
      this.#claimPlace = undefined;
      this.#hasPlace = !refusal;
      if (refusal) this.remark(refusal);
    }
    if (this.#hasPlace) this.#autosaver.request();
    else super.keep();
  }

  protected override async listPastRuns(): Promise<readonly RunRecord[]> {
    const unfiled = await super.listPastRuns();
    const filed = await readHistory(this.#store.directory);
    return [...unfiled, ...filed.filter(({ id }) => !unfiled.some((it) => it.id === id))].slice(0, this.#maxPastRuns);
  }

  protected override findReplay(id: string): Promise<Playback> {
    const isFiled = runId.safeParse(id).success && !this.profile.unfiled.some(({ record }) => record.id === id);
    return isFiled ? openReplayFile(this.content, replayPath(this.#store.directory, id)) : super.findReplay(id);
  }
}

/** Throws a `UserError` if the profile is in use, or holds a save that this game must leave alone. */
export async function openSavedSession(
  content: Content,
  dataDir: string,
  options: SaveOptions = {},
): Promise<ClosableSession> {
  const directory = resolve(dataDir);
  const place = options.hidePaths ? '' : ` in ${plainText(directory)}`;
  const lock = new ProfileLock(directory);
  let notice: string | null = null;
  try {
    if (!options.claimPlace) await lock.takeOnceFree();
  } catch (error) {
    if (error instanceof InUseError) {
      throw new UserError(`Another copy of Grudgekeep is already using the save${place}. Quit that one first.`);
    }
    notice = noticeFor(error);
  }
  try {
    const loaded = await loadProfile(content, directory, place);
    return new SavedSession(content, new Store(directory, lock, loaded), loaded, notice, options);
  } catch (error) {
    await lock.release();
    throw error;
  }
}
