import { type Colour, lookUp, type Passage, type Pose } from '../../engine/index.ts';
import { rivalFigure, rivalName } from '../details/rivals.ts';
import type { Game } from '../game/game-context.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import type { Figure } from '../widgets/figure.ts';

export interface Actor {
  readonly figure: Figure;
  readonly pose?: Pose | undefined;
  readonly isDimmed?: boolean;
}

/** What a passage looks like. */
export interface Tableau {
  readonly title: string;
  readonly colour: Colour;
  /** Under the sky, and not in the dungeon. */
  readonly sky?: Colour;
  /** From left to right. */
  readonly cast: readonly Actor[];
  /** It lies between them, and `caption` says whose it is now. */
  readonly relic?: { readonly icon: Figure; readonly caption: string } | undefined;
}

const onStage = (figure: Figure | undefined, pose?: Pose): Actor[] =>
  figure ? [{ figure, pose, isDimmed: pose === 'fall' && !figure.poses?.fall }] : [];

export function tableauOf({ content, view }: Game, { kind, enemy: id, rival }: Passage): Tableau {
  const hero = content.characters.get(view.character);
  const enemy = rival ? rivalFigure(content, rival) : content.enemies.get(id ?? '');
  const dungeon = lookUp(content.dungeons, view.dungeon);
  const relic = content.relics.get(rival?.relic ?? '');
  const title = rival ? rivalName(rival) : (content.enemies.get(id ?? '')?.name ?? '');
  switch (kind) {
    case 'prologue':
      return {
        title: 'The Gate',
        colour: 'gold',
        sky: 'blue',
        cast: [...onStage(hero), ...onStage(content.scenes.get('title'))],
      };
    case 'arrival':
      return { title: dungeon.name, colour: dungeon.colour, cast: onStage(hero) };
    case 'entrance':
      return { title, colour: 'red', cast: [...onStage(hero), ...onStage(enemy)] };
    case 'lastWords':
      return { title, colour: 'grey', cast: [...onStage(hero), ...onStage(enemy, 'fall')] };
    case 'newRival':
      return {
        title,
        colour: TELL_COLOUR,
        cast: [...onStage(hero, 'fall'), ...onStage(enemy)],
        relic: relic && { icon: relic, caption: `It has your ${relic.name}.` },
      };
    case 'settled':
      return {
        title: 'Settled',
        colour: 'gold',
        cast: [...onStage(hero), ...onStage(enemy, 'fall')],
        relic: relic && { icon: relic, caption: `Your ${relic.name} is among its things.` },
      };
    case 'fled':
      return {
        title,
        colour: 'orange',
        cast: onStage(enemy, 'flinch'),
        relic: relic && { icon: relic, caption: `It still has your ${relic.name}.` },
      };
    case 'ending':
      return {
        title: hero?.name ?? '',
        colour: 'gold',
        sky: 'orange',
        cast: [...onStage(hero), ...onStage(content.scenes.get('victory'))],
      };
  }
}
