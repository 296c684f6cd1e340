import type { TellId, TellProgress, Warning } from '../../engine/index.ts';

/** One tell that the enemies here care about, and how near the player is to showing it. */
export interface Watch {
  readonly tell: TellId;
  readonly name: string;
  readonly distance: string;
  readonly watchers: readonly { readonly name: string; readonly note: string }[];
  /** If the turn ended now. */
  readonly now: TellProgress;
  /** If it ended after the selected card. */
  readonly after: TellProgress;
  readonly isShowing: boolean;
  readonly willShow: boolean;
  readonly wouldShow: boolean;
  /** Every turn begins with unspent energy, which is no cause for alarm while a card could use it. */
  readonly isTooEarly: boolean;
}

export function watchesOf(atTurnEnd: readonly Warning[], afterPlay: readonly Warning[]): Watch[] {
  return atTurnEnd.flatMap((warning): Watch[] => {
    const { tell, name, responses, isShowing, progress, distance } = warning;
    const after = afterPlay.find((other) => other.tell === tell) ?? warning;
    if (responses.length === 0) return [];
    const watchers = responses.map((response) => ({ name: response.name, note: response.text }));
    const [willShow, wouldShow] = [warning.willProvoke !== 'no', after.willProvoke !== 'no'];
    return [
      {
        tell,
        name,
        distance,
        watchers,
        now: progress,
        after: after.progress,
        isShowing,
        willShow,
        wouldShow,
        isTooEarly: false,
      },
    ];
  });
}

/** "!" will be seen as things stand, and "?" would be after the selected card. */
export const markOf = ({ willShow, wouldShow }: Watch): string => (willShow ? '!' : wouldShow ? '?' : '·');

export function meterOf({ now, after }: Watch): string {
  if (now.needed !== after.needed) return `${now.value}/${now.needed}→${after.needed}`;
  return `${now.value}${after.value === now.value ? '' : `→${after.value}`}/${now.needed}`;
}

export function verdictOf({ isShowing, willShow, wouldShow, isTooEarly }: Watch): string | null {
  if (isTooEarly) return 'spend your energy';
  if (willShow !== wouldShow) return wouldShow ? 'this card shows it' : 'this card hides it';
  if (willShow) return isShowing ? 'showing' : 'if you end turn now';
  return isShowing ? 'shown last turn' : null;
}

export function spokenWatch(watch: Watch): string {
  const { name, distance, watchers } = watch;
  const reactions = [...new Set(watchers.map(({ name, note }) => `${name} ${note}`))].join('; ');
  return `${name}: ${distance}, ${verdictOf(watch) ?? 'not showing'}. When it shows, ${reactions}.`;
}
