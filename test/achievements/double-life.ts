import { reputationOf } from '../../engine/index.ts';
import { freeCard, Player } from '../profile/player.ts';
import { contentWith, shipped } from '../support/game.ts';

const REPUTATIONS = [...shipped.reputations.values()];
const content = contentWith({
  cards: REPUTATIONS.map(({ id, pairs: [pair] }) =>
    freeCard(id, 'SKILL', [
      ...pair.flatMap((tell) => [3, 3].map((value) => ({ type: 'MARK', tell, value }))),
      { type: 'GOLD', value: 200 },
      { type: 'LOSE_HP', value: 9999, target: 'allFoes' },
    ]),
  ),
});

/** Earns every reputation, and then walks the dungeons until it has bought a cover story and blown it. */
export function leadDoubleLife(profile) {
  const player = new Player(content, {}, { ...profile, run: null });
  for (const { id } of REPUTATIONS) {
    player.start({ fight: ['loose-skull'], deck: [id] });
    player.play(id);
    if (reputationOf(content, player.run).id !== id) throw new Error(`Did not earn ${id}`);
  }
  const { id } = REPUTATIONS[0];
  player.start({ seed: 'double life', deck: Array(10).fill(id), hp: 9000 });
  while (!player.run.ending && !player.run.file?.isBlown) {
    const { actions, run } = player;
    const isShop = ({ node }) => run.map.nodes.find((it) => it.id === node)?.roomType === 'SHOP';
    const forgery = !run.file?.cover && actions.find(({ type, to }) => type === 'forge' && !run.file.marks[to]);
    player.act(forgery || actions.find(isShop) || actions.find(({ type }) => type === 'leave') || actions[0]);
  }
  return player.profile;
}
