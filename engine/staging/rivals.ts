import { Dice, deriveStream } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import { sayLine } from '../content/lines.ts';
import type { Rival } from '../state/grudges.ts';
import { homeOf } from './place.ts';
import { type Staging, StagingError } from './staging.ts';

/** Each is of the scene's dungeon, or else of its kind's, and is named from the content's lines. */
export function stageRivals(content: Content, staging: Pick<Staging, 'seed' | 'dungeon' | 'rivals'>): Rival[] {
  const dice = new Dice(deriveStream(staging.seed, 'rival'));
  const names = dice.shuffle(content.lines.get('rival-name')?.lines ?? []);
  const haunted = [...content.dungeons.values()].filter(({ rival }) => rival).map(({ id }) => id);
  return (staging.rivals ?? []).map(
    ({ enemy, name, epithet, rank = 1, habit = null, relic = null, cards, scar, manner = 'plain', ...rest }, index) => {
      const dungeon = rest.dungeon ?? staging.dungeon ?? homeOf(content, enemy) ?? haunted[0] ?? '';
      if (!haunted.includes(dungeon)) throw new StagingError(['rivals', index], `No rival can wait in "${dungeon}".`);
      const kind = lookUp(content.enemies, enemy);
      return {
        id: `rival-${index}`,
        enemy,
        name: name ?? names[index] ?? kind.name,
        epithet: epithet ?? sayLine(content, dice, [`epithet-scar-${scar}`, `epithet-${manner}`, 'epithet-plain']),
        dungeon,
        rank,
        habit,
        relic,
        cards,
        scar,
        death: { manner, blow: kind.moves[0]?.name ?? kind.name, floor: 6, turn: 5 },
      };
    },
  );
}
