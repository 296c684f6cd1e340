import { type Content, type GameEvent, reduce, type Transition } from '../../engine/index.ts';

const isReaction = ({ type }: GameEvent): boolean => type === 'tellNoticed';
const isWrongFooting = (event: GameEvent): boolean => event.type === 'wrongFooted' && !event.dared;

/** How many of the reactions that a move brought are wrong-footed already, or would be by ending the turn at once. */
export function metByPlayingNothing(content: Content, { state, events }: Transition): number {
  const shown = events.findIndex(isReaction);
  if (shown < 0) return 0;
  const result = reduce(content, state, { type: 'endTurn' });
  const idle = result.ok ? result.events : [];
  const next = idle.findIndex(isReaction);
  return [...events.slice(shown), ...(next < 0 ? idle : idle.slice(0, next))].filter(isWrongFooting).length;
}
