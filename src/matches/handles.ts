// What the screens are given of a match, and what each of them may do to it.
import type { MatchSeat, MatchView } from '../../components/matches.ts';
import type { Content } from '../../engine/index.ts';
import type { Match } from './match.ts';
import type { Seat, Visitor } from './seat.ts';

/** What a visit holds of a match. `drop` is for a connection that ends without leaving. */
export type Held<Handle> = Handle & { drop(): void };

export function projectorOf(match: Match, visitor: Visitor): Held<MatchView> {
  const leave = (): void => void match.projectors.delete(visitor);
  match.projectors.add(visitor);
  return { snapshot: () => match.state, subscribe: (listener) => match.audience.add(listener), leave, drop: leave };
}

export function playerOf(match: Match, seat: Seat, content: Content): Held<MatchSeat> {
  const { seating } = match;
  const { visitor } = seat;
  const listeners = new Set<() => void>();
  const isSeated = (): boolean => seating.get(seat.id) === seat && seat.visitor === visitor;
  const isHost = (): boolean => isSeated() && seating.host === seat;

  /** Whoever acts sees the result with their key, ahead of the crowd. */
  function act(isAllowed: boolean, change: () => void): void {
    if (!isAllowed) return;
    change();
    match.publish();
    for (const listener of [...listeners]) listener();
  }

  return {
    id: seat.id,
    snapshot: () => match.state,
    subscribe(listener) {
      const stop = match.audience.add(listener);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        stop();
      };
    },
    isRemoved: () => seating.isRemoved(seat.id),
    game: () => match.round?.racerIn(seat) ?? null,
    watch: (id, see) => match.round?.watch(seat, id, see) ?? (() => {}),
    leave: () => void (isSeated() && match.vacate(seat, false)),
    drop: () => void (isSeated() && match.vacate(seat, true)),
    choose: ({ character = seat.character, isRacing = seat.isRacing }) =>
      act(isSeated() && content.characters.has(character), () => Object.assign(seat, { character, isRacing })),
    joinRace: () => act(isSeated(), () => match.joinRace(seat)),

    changeRules: (change) => act(isHost(), () => match.changeRules(change)),
    endRound: () => act(isHost(), () => match.endRound()),
    backToLobby: () => act(isHost(), () => match.backToLobby()),
    startRound() {
      let refusal: string | null = 'Only the host can start a round.';
      act(isHost(), () => {
        refusal = match.startRound();
      });
      return refusal;
    },
    remove(id) {
      const other = seating.get(id);
      if (other) act(isHost() && other !== seat, () => match.remove(other));
    },
  };
}
