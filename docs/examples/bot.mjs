// node bot.mjs grudgekeep agent --seed example
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [command, ...args] = process.argv.slice(2);
const game = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const FAVOURITES = ['playCard', 'takeCard', 'takeRelic', 'openChest', 'rest', 'endTurn', 'leave'];

function choose(actions) {
  const type = FAVOURITES.find((wanted) => actions.some((action) => action.type === wanted));
  return actions.find((action) => action.type === type) ?? actions[0];
}

for await (const line of createInterface({ input: game.stdout })) {
  const { view, actions, error } = JSON.parse(line);
  if (error) throw new Error(error.message);
  if (actions.length > 0) {
    game.stdin.write(`${JSON.stringify(choose(actions))}\n`);
  } else {
    console.log(`${view.screen} on floor ${view.floor} with ${view.player.hp} HP`);
    game.stdin.end();
  }
}
