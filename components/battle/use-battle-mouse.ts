import { PLAYER } from '../../engine/index.ts';
import type { MouseEvent } from '../app-props.ts';
import { contains, useHover, useMouse } from '../hooks/use-mouse.ts';
import type { Board, Subject } from './board-props.ts';
import { liesOf } from './hand-layout.ts';
import { placeOf } from './layout.ts';
import type { BattleControls } from './use-battle-controls.ts';

function subjectAt({ layout, battle }: Board, event: MouseEvent): Subject | undefined {
  const uids = [PLAYER, ...[...battle.droids, ...battle.enemies].map(({ uid }) => uid)];
  const isOver = (uid: number): boolean => {
    const place = placeOf(layout, battle, uid);
    return place !== undefined && contains(place.column, event);
  };
  return uids.find(isOver) ?? layout.meters.find(({ area }) => contains(area, event))?.tell;
}

/** Pointing at a thing selects it, and a click does what Enter would. */
export function useBattleMouse(board: Board, controls: BattleControls, inspect: (subject: Subject) => void): void {
  const { layout, battle, selected, isAiming } = board;
  const cardAt = (event: MouseEvent): number =>
    liesOf(layout.hand, layout.cards, selected).findIndex(({ area }) => contains(area, event));
  useHover((event) => {
    const card = cardAt(event);
    if (card >= 0) controls.pointAtCard(card);
    else controls.pointAt(subjectAt(board, event));
  });
  useMouse((event) => {
    if (event.kind !== 'click') return;
    const [card, subject] = [cardAt(event), subjectAt(board, event)];
    const place = battle.enemies.findIndex(({ uid }) => uid === subject);
    if (card >= 0) controls.pickCard(card);
    else if (isAiming && place >= 0) controls.pickEnemy(place);
    else if (subject !== undefined) inspect(subject);
  });
}
