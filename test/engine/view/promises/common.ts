import { sum } from '../../../../engine/index.ts';
import { shipped } from '../../../support/game.ts';

// A promise is a generator. Given a step, it yields `[what was said, what happened, whether that kept it]` for each
// thing that the step puts to the test.

export const equal = (said, happened) => [said, happened, JSON.stringify(said) === JSON.stringify(happened)];
export const within = (span, value) => [span, value, span.min <= value && value <= span.max];
export const among = (said, happened) => [said, happened, said.includes(happened)];
export const allows = (likelihood, happened) =>
  among(likelihood === 'maybe' ? [true, false] : [likelihood === 'yes'], happened);

export const boardOf = (run) => ({ content: shipped, run, battle: run.encounter });
export const battleIn = ({ encounter, ending }) => (encounter?.kind === 'battle' ? encounter : ending?.battle);
export const hasDied = ({ after }) => after.ending?.outcome === 'defeat';
export const hasWon = ({ events }) => events.some(({ type, won }) => type === 'battleEnded' && won);
export const total = (items, field) => sum(items.map((item) => item[field]));
export const woundsOf = (events, uid) => events.filter((event) => event.target === uid && 'hpLost' in event);
export const isWrongFooted = (events, uid) => events.some(({ type, enemy }) => type === 'wrongFooted' && enemy === uid);

/** The habit that the win itself marked. A card marks before the end, and a relic once it has been gained. */
export function markOf({ events }) {
  const afterwards = events.slice(events.findIndex(({ type }) => type === 'battleEnded'));
  return afterwards.find(({ type }) => type === 'marksChanged' || type === 'relicGained')?.tell ?? null;
}
