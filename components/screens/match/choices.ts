import { type Content, highestNotoriety, plural } from '../../../engine/index.ts';
import { type MatchLength, type MatchRules, type MatchSeat, MOST_BOTS, TIME_LIMITS } from '../../matches.ts';
import { characterOf } from './pieces.ts';
import { LENGTH_NAMES } from './words.ts';

/** One thing that a player can set in the lobby. */
export interface Choice {
  readonly label: string;
  readonly value: string;
  readonly about: string;
  turn(by: 1 | -1): void;
}

const ABOUT_LENGTHS: Readonly<Record<MatchLength, string>> = {
  sprint: 'A few floors and a boss, in about ten minutes.',
  dungeon: 'The first dungeon, up to its boss.',
  run: 'All three dungeons.',
};

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);

const turned = <Value>(values: readonly Value[], value: Value, by: number): Value =>
  values.at((values.indexOf(value) + by) % values.length) as Value;

const shortName = (content: Content, id: string): string => characterOf(content, id).name.replace(/^The /, '');

export function ownChoices(content: Content, seat: MatchSeat): Choice[] {
  const { entrants, rules } = seat.snapshot();
  const own = entrants.find(({ id }) => id === seat.id);
  if (!own) return [];
  const character: Choice = {
    label: 'Play as',
    value: shortName(content, own.character),
    about: characterOf(content, own.character).blurb,
    turn: (by) => seat.choose({ character: turned([...content.characters.keys()], own.character, by) }),
  };
  const part: Choice = {
    label: 'You will',
    value: own.isRacing ? 'race' : 'watch',
    about: 'One who watches sees the standings, and can still join in late.',
    turn: () => seat.choose({ isRacing: !own.isRacing }),
  };
  return rules.character === null && content.characters.size > 1 ? [character, part] : [part];
}

export function hostChoices(content: Content, seat: MatchSeat): Choice[] {
  const { rules } = seat.snapshot();
  const { length, character, notoriety, minutes, informing, bots } = rules;
  const among =
    <Key extends keyof MatchRules>(key: Key, values: readonly MatchRules[Key][]): Choice['turn'] =>
    (by) =>
      seat.changeRules({ [key]: turned(values, rules[key], by) });
  return [
    {
      label: 'Length',
      value: LENGTH_NAMES[length],
      about: ABOUT_LENGTHS[length],
      turn: among('length', ['sprint', 'dungeon', 'run']),
    },
    {
      label: 'Time',
      value: plural(minutes, 'minute'),
      about: 'When the time is up, whoever has got furthest wins.',
      turn: among('minutes', TIME_LIMITS),
    },
    {
      label: 'Bots',
      value: `${bots}`,
      about: 'Bots fill seats, and play at about the pace of a person.',
      turn: among('bots', upTo(MOST_BOTS)),
    },
    {
      label: 'Character',
      value: character ? shortName(content, character) : 'any',
      about: 'One character for everyone, or each to their own.',
      turn: among('character', [null, ...content.characters.keys()]),
    },
    {
      label: 'Notoriety',
      value: `${notoriety}`,
      about: 'Each step makes the run harder for everyone.',
      turn: among('notoriety', upTo(highestNotoriety(content))),
    },
    {
      label: 'Informing',
      value: informing ? 'on' : 'off',
      about: 'At a rest, inform on someone ahead. Their next elite or boss comes prepared.',
      turn: among('informing', [true, false]),
    },
  ];
}
