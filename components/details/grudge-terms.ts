import { type Content, highestNotoriety, listed, lookUp, plural, statusText } from '../../engine/index.ts';
import { coverRule } from './cover.ts';
import { whoPrepares } from './habits.ts';

export interface Term {
  readonly term: string;
  readonly text: string;
}

export function openingTerms(content: Content): Term[] {
  const { openings } = content.tuning;
  if (!openings) return [];
  const status = lookUp(content.statuses, openings.status);
  const [least, most] = openings.damageRange;
  const usual = `${Math.round(100 * openings.damageShare)}% of its max HP, from ${least} to ${most}`;
  return [
    {
      term: 'Opening',
      text: `An enemy that reacts to a tell leaves a way to punish it: block its whole attack, ${openings.takesAnAct ? 'play what it asks and ' : ''}end the turn without that tell, or deal it enough damage first (usually ${usual}).${openings.takesAnAct ? ' A turn with no card meets none.' : ''} So let a tell be noticed when you can meet the reaction.`,
    },
    {
      term: status.name,
      text: `What an enemy becomes when you meet its opening, until your next turn ends. ${statusText(content, { ...status, fades: 'never' }, 'enemy')} You start that turn with ${openings.energy} more energy.`,
    },
  ];
}

export function fileTerms(content: Content): Term[] {
  const { file } = content.tuning;
  if (!file) return [];
  const terms = [
    {
      term: 'The File',
      text: 'Each fight that you win puts a mark on the tell that you leaned on most, whether or not anyone looked for it. Marks last for the run. F opens it.',
    },
    {
      term: 'Known',
      text: `A tell with ${plural(file.knownAt, 'mark')}. You gain ${file.perkEvent ? 'one of its two perks' : 'its perk'}, and ${whoPrepares(content)} come prepared to react to it. At most ${file.mostKnown} can be Known; one that ${file.lead ? `gets ${file.lead} ahead of` : 'draws level with'} the weakest takes its place.`,
    },
    { term: 'Lie low', text: 'At a rest, strike out every mark on one tell. It heals a little, in place of resting.' },
  ];
  const deepensAt = listed((file.depths ?? []).map(({ marks }) => `${marks}`));
  return [
    ...terms,
    { term: 'Forger', text: `In a shop, moves up to ${plural(file.forger.marks, 'mark')} from one tell to another.` },
    { term: 'Perk', text: deepensAt && `It deepens at ${deepensAt} marks, and each time the price rises.` },
    {
      term: 'Reputation',
      text: content.reputations.size > 0 ? 'Some pairs of Known tells earn a name, with a rule of its own.' : '',
    },
    {
      term: 'Cover story',
      text: file.cover ? `Forge marks onto a tell that has none, and you may buy one. ${coverRule('that tell')}` : '',
    },
  ].filter(({ text }) => text);
}

export function rivalTerms({ tuning: { rivals } }: Content): Term[] {
  if (!rivals) return [];
  const text = `The enemy that kills you takes a relic of yours and a few cards, and uses them. It waits in later runs in a room marked &, prepared for your tell. Walk around it, or beat it to win the relic back. It may flee once, and returns scarred. If it wins again it gains a rank, up to ${rivals.ranks.length}. You keep ${plural(rivals.most, 'rival')} at most. Seeded, daily and modded runs have none.`;
  return [{ term: 'Rival', text }];
}

export function notorietyTerms(content: Content): Term[] {
  const top = highestNotoriety(content);
  const text = `Each step, up to ${top}, adds one rule to those below it. A win opens the next step for that character, unless the run was seeded, daily or modded. In a run, I lists the rules in force.`;
  return top > 0 ? [{ term: 'Notoriety', text }] : [];
}
