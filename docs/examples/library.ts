import { type Action, createBot, createRun, legalActions, loadContent, reduce, type View, viewOf } from 'grudgekeep';

const content = loadContent();
const bot = createBot(content, 'greedy');
let { state } = createRun(content, { seed: 'ember' });

while (!state.ending) {
  const action: Action = bot(viewOf(content, state), legalActions(content, state));
  const result = reduce(content, state, action);
  if (!result.ok) throw new Error(result.rejection.message);
  state = result.state;
}

const view: View = viewOf(content, state);
console.log(`${view.screen} in ${view.dungeon}, on floor ${view.floor}`);
