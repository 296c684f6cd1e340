import {
  type BattleView,
  type Content,
  isShowing,
  lookUp,
  type PlayerMemory,
  TELL_IDS,
  TELL_WORDS,
  type TellId,
  type TellProgress,
  tellProgress,
} from '../../engine/index.ts';

/** One tell that the enemies here care about, and how near the player is to showing it. */
export interface Watch {
  readonly tell: TellId;
  readonly name: string;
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

export function watchesOf(
  content: Content,
  battle: BattleView,
  atTurnEnd: PlayerMemory,
  afterPlay: PlayerMemory,
): Watch[] {
  const { tells } = content.tuning;
  return TELL_IDS.flatMap((tell): Watch[] => {
    const watchers = battle.enemies.flatMap(({ id, watching }) =>
      watching
        .filter((reason) => reason.tell === tell)
        .map(({ note }) => ({ name: lookUp(content.enemies, id).name, note })),
    );
    if (watchers.length === 0) return [];
    const canSpend = battle.hand.some(({ cost }) => cost > 0 && cost <= battle.energy);
    const isTooEarly = tell === 'hesitant' && canSpend;
    return [
      {
        tell,
        name: TELL_WORDS[tell].name,
        watchers,
        now: tellProgress(tell, atTurnEnd, tells),
        after: tellProgress(tell, afterPlay, tells),
        isShowing: isShowing(tell, battle.memory, tells),
        isTooEarly,
        willShow: !isTooEarly && isShowing(tell, atTurnEnd, tells),
        wouldShow: !isTooEarly && isShowing(tell, afterPlay, tells),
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
  const { name, now, tell, watchers } = watch;
  const reactions = [...new Set(watchers.map(({ name, note }) => `${name} ${note}`))].join('; ');
  return `${name}: ${now.value} of ${now.needed} ${TELL_WORDS[tell].unit}, ${verdictOf(watch) ?? 'not showing'}. When it shows, ${reactions}.`;
}
