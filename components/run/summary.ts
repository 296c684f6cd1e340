import { type Content, lookUp, PRACTICE_MODE, plural, type RunState } from '../../engine/index.ts';
import { cardNames } from '../details/card-items.ts';
import type { Detail } from '../details/detail.ts';
import { noteLines } from '../details/detail-pane.tsx';
import { potionDetail, relicDetail } from '../details/things.ts';
import type { Game } from '../game/game-context.ts';
import { flow } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { wrap, wrapAll } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import type { Panel } from '../widgets/panels.ts';

const HABITS_SHOWN = 3;

/** The tells that enemies have noticed most often in this run, one to a line. */
export function habitsCaught(content: Content, paint: Paint, { tellsCaught }: RunState): string[] {
  return [...content.tells.values()]
    .map((tell) => ({ ...tell, count: tellsCaught[tell.id] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, HABITS_SHOWN)
    .map(({ name, habit, count }) => `${paint.bold(name)} (${habit}), ${plural(count, 'time')}`);
}

export function runPanel({ content, run, view }: Game, paint: Paint): Panel {
  const { hp, maxHp, gold, deck, relics } = view.player;
  const dungeon = lookUp(content.dungeons, view.dungeon);
  const floor = view.floor === 0 ? 'entrance' : `floor ${view.floor}`;
  const place = run.mode === PRACTICE_MODE ? 'Practice' : `${paint[dungeon.colour](dungeon.name)}, ${floor}`;
  const character = content.characters.size > 1 && content.characters.get(view.character);
  const health = `HP ${hp}/${maxHp} `;
  const habits = habitsCaught(content, paint, run);
  const wordings = (width: number): string[][] => {
    const facts = [
      ...wrap(character ? `${character.name} in ${place}` : place, width),
      health +
        bar(paint, hp <= maxHp * content.tuning.lowHp ? paint.red : paint.green, width - health.length, hp / maxHp),
      ...wrap(
        `${paint.gold(`${gold} gold`)}, ${plural(deck.length, 'card')}, ${plural(relics.length, 'relic')}`,
        width,
      ),
    ];
    const caught = paint[TELL_COLOUR](habits.length > 0 ? 'Noticed most so far:' : 'No tell of yours noticed yet.');
    return [[...facts, '', ...wrapAll([caught, ...habits], width)], facts];
  };
  return { title: 'This run', wordings };
}

/** The relics, potions and deck: explained if there is room, and otherwise by name. */
export function belongingsPanels({ content, view: { player } }: Game, paint: Paint): Panel[] {
  const explained = (title: string, details: readonly Detail[]): Panel => ({
    title,
    wordings: (width) => [
      details.flatMap(({ title: term, text }) => noteLines(paint, { term, text }, width)),
      flow(
        details.map((detail) => detail.title),
        width,
        ' · ',
      ),
    ],
  });
  return [
    explained(
      'Relics',
      player.relics.map((id) => relicDetail(content, id)),
    ),
    explained(
      'Potions',
      player.potions.map((id) => potionDetail(content, id)),
    ),
    { title: `Deck of ${player.deck.length}`, wordings: (width) => [cardNames(content, paint, player.deck, width)] },
  ];
}
