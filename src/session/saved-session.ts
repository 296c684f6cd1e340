import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Content } from '../../engine/index.ts';
import { DEFAULT_SETTINGS, plainText } from '../../engine/index.ts';
import { type Shelf, shelfBeside, unshelve } from '../content/shelf.ts';
import { Autosaver, type Owner } from '../saves/autosaver.ts';
import { readHistory } from '../saves/history.ts';
import { type Loaded, loadProfile } from '../saves/load.ts';
import { FolderLock, InUseError } from '../saves/lock.ts';
import type { Playback, Played } from '../saves/playback.ts';
import { RULES, sweepRulesSoon } from '../saves/rules-folder.ts';
import { failureOf, noticeFor, Store } from '../saves/store.ts';
import { UserError } from '../system/user-error.ts';
import { MemorySession } from './memory-session.ts';
import type { PastRuns } from './past-runs.ts';
import type { Remarks } from './session-state.ts';

export interface SaveOptions {
  /** Offers the packs in the folder beside the saves. `above` holds those that `content` was loaded with. */
  readonly shelf?: Pick<Shelf, 'above'> | undefined;
  /** Keeps only this many runs in the history. By default it keeps them all. */
  readonly maxPastRuns?: number | undefined;
  /** While this says yes, the backup is written less often. */
  readonly isBusy?: (() => boolean) | undefined;
  /** For players on another machine: no message names a folder on this one. */
  readonly hidePaths?: boolean | undefined;
  /** Where a server keeps the rules of all its players' runs. By default the profile has its own, and sweeps it. */
  readonly rulesDir?: string | undefined;
  /**
   * For a profile that is not on disk yet. Nothing is written, not even the lock, until there is a run or a setting
   * to keep. This is then asked once, and refuses by returning what to tell the player.
   */
  readonly claimPlace?: (() => Remarks | null) | undefined;
}

export type ClosableSession = MemorySession & { close(): Promise<void> };

class SavedSession extends MemorySession implements ClosableSession {
  override readonly canExport: boolean;
  readonly #store: Store;
  readonly #shelf: Shelf | undefined;
  readonly #stopSweeping: (() => void) | undefined;
  readonly #maxPastRuns: number | undefined;
  readonly #autosaver: Autosaver;
  #claimPlace: SaveOptions['claimPlace'];
  #hasPlace: boolean;

  constructor(
    content: Content,
    store: Store,
    loaded: Loaded,
    notice: string | null,
    { maxPastRuns, claimPlace, hidePaths, rulesDir, shelf, isBusy = () => false }: SaveOptions,
  ) {
    super(content, loaded.profile, loaded.rules);
    this.canExport = !hidePaths;
    this.#store = store;
    this.#shelf = shelf && shelfBeside(store.directory, shelf.above);
    this.reloadPacks();
    this.#maxPastRuns = maxPastRuns;
    this.#claimPlace = claimPlace;
    this.#hasPlace = !claimPlace;
    const owner: Owner = {
      isBusy,
      profile: () => this.profile,
      rules: () => {
        const { run, unfiled } = this.profile;
        const ids = new Set([...(run ? [run] : []), ...unfiled].map(({ recording }) => recording.rules));
        return [...ids].flatMap((id) => this.rules.get(id) ?? []);
      },
      onFiled: (runs) => {
        this.profile = { ...this.profile, unfiled: this.profile.unfiled.filter((run) => !runs.includes(run)) };
      },
      onNotice: (latest) => this.remark({ notice: latest }),
    };
    this.#autosaver = new Autosaver(store, owner, maxPastRuns);
    this.remark({ message: loaded.message, notice });
    if (loaded.needsSaving || notice) this.keep();
    if (!rulesDir && !notice) this.#stopSweeping = sweepRulesSoon(content, store.rulesDir, store.directory);
  }

  readonly close = async (): Promise<void> => {
    this.#stopSweeping?.();
    this.setPlaying(false);
    if (this.#hasPlace) await this.#autosaver.close();
    else await this.#store.close();
  };

  override keepOnDisk(): boolean {
    if (!this.#claimPlace) return this.#hasPlace;
    const refusal = this.#claimPlace();
    this.#claimPlace = undefined;
    this.#hasPlace = !refusal;
    if (refusal) this.remark(refusal);
    else this.#autosaver.request();
    return this.#hasPlace;
  }

  protected override keep(): void {
    if (this.#claimPlace && (this.profile.run || !isDeepStrictEqual(this.profile.settings, DEFAULT_SETTINGS))) {
      this.keepOnDisk();
    }
    if (this.#hasPlace) this.#autosaver.request();
    else super.keep();
  }

  protected override loadPacks(switchedOn: readonly string[]): void {
    if (!this.#shelf) return;
    const { content = this.givenContent, packs } = unshelve(this.#shelf, switchedOn);
    this.content = content;
    this.shelved = { folder: plainText(this.#shelf.folder), packs };
  }

  protected override pastRuns(): PastRuns {
    const { directory, rulesDir } = this.#store;
    return { ...super.pastRuns(), archive: { directory, rulesDir, maxPastRuns: this.#maxPastRuns } };
  }

  protected override saveNow(): Promise<string | null> {
    return this.#autosaver.flush();
  }

  protected override async findReplay(id: string): Promise<Playback> {
    const playback = await super.findReplay(id);
    if ('replay' in playback && playback.rules.id !== playback.recording.rules) await this.#fileAgain(id, playback);
    return playback;
  }

  /** For a replay whose rules were never stored. Filed again with them, it outlives the pack that they came from. */
  async #fileAgain(id: string, { rules, recording }: Played): Promise<void> {
    const record = (await readHistory(this.#store.directory)).find((it) => it.id === id);
    if (!record || this.profile.unfiled.some((past) => past.record.id === id)) return;
    const past = {
      record: { ...record, packs: rules.content.packs.changingRules },
      recording: { ...recording, rules: rules.id },
    };
    this.rules.set(rules.id, rules);
    this.profile = { ...this.profile, unfiled: [...this.profile.unfiled, past] };
    this.keep();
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
  const rulesDir = options.rulesDir ?? join(directory, RULES);
  const lock = new FolderLock(directory);
  let notice: string | null = null;
  try {
    if (!options.claimPlace) await lock.takeOnceFree();
  } catch (error) {
    if (error instanceof InUseError) {
      throw new UserError(`Another copy of Grudgekeep is already using the save${place}. Quit that one first.`);
    }
    notice = noticeFor(failureOf(error));
  }
  try {
    const loaded = await loadProfile({ content, directory, rulesDir, place });
    return new SavedSession(content, new Store(directory, rulesDir, lock, loaded), loaded, notice, options);
  } catch (error) {
    await lock.release();
    throw error;
  }
}
