import {
  type Colour,
  type Content,
  type Effect,
  fillBlanks,
  type IntentView,
  lookUp,
  memoize,
  playsEvidence,
  signed,
} from '../../engine/index.ts';
import { INTENT_COLOURS } from '../theme/theme.ts';
import { isDared, isStance, liveEffects, statusName } from './words.ts';

/** One thing that a move does, in two or three words. A selection gives it as a sentence. */
export interface Gist {
  readonly colour: Colour;
  /** From the fullest to the shortest. */
  readonly wordings: readonly string[];
}

const harm = (...wordings: string[]): Gist => ({ colour: INTENT_COLOURS.DEBUFF, wordings });
const gain = (...wordings: string[]): Gist => ({ colour: INTENT_COLOURS.BUFF, wordings });
const blow = (...wordings: string[]): Gist => ({ colour: INTENT_COLOURS.ATTACK, wordings });

const DEEDS: Readonly<Partial<Record<Effect['type'], Gist>>> = {
  POCKET: harm('Takes a card', 'Takes card'),
  PREPARE: gain('Prepares'),
  SENTENCE: harm('Passes sentence', 'Sentence'),
  MIMIC: blow('Copies a card', 'Copies'),
  PULL: gain('Steps up'),
  TELEPORT: gain('Swaps places', 'Swaps'),
  RETREAT: gain('Retreats'),
  FLEE: gain('Flees'),
  SPLIT: gain('Splits in two', 'Splits'),
  SCRAP: harm('Scraps a droid', 'Scraps'),
};

const GOSSIP_WORDINGS = {
  spread: ['Spreads gossip', 'Gossips'],
  listen: ['Listens in', 'Listens'],
  hush: ['Ends gossip', 'Hushes'],
} as const;

/** A gist that fits nowhere, so that it is only counted. */
const UNSAID: Gist = { colour: 'grey', wordings: [] };

function gistOf(content: Content, effect: Effect): Gist {
  const value = 'value' in effect && typeof effect.value === 'number' ? effect.value : undefined;
  const isShared = 'target' in effect && effect.target === 'allies';
  const isPassed = 'target' in effect && effect.target === 'ally';
  const isOwn = isShared || isPassed || ('target' in effect && effect.target === 'self');
  const amountOf = (name: string): Gist => {
    if (value === undefined) return isOwn ? gain(name) : harm(name);
    if (!isOwn) return harm(`${value} ${name}`, name);
    const whose = isShared ? 'Foes' : isPassed && 'Ally';
    return gain(...(whose ? [`${whose} ${signed(value)} ${name}`] : []), `${signed(value)} ${name}`, name);
  };
  switch (effect.type) {
    case 'STATUS': {
      const status = lookUp(content.statuses, effect.status);
      const { name, kind, fades } = status;
      // A trap's number is its size, and not something gained.
      if (isOwn && !isShared && !isPassed && value && isStance(status))
        return gain(statusName(content, { id: status.id, stacks: value }), name, name.split(' ').at(-1) ?? name);
      // What a restriction does says more than its name.
      const rule = !isOwn && value && kind === 'debuff' && status.gist?.at(-1);
      if (rule) return harm(fillBlanks(rule, { stacks: `${value}` }), ...amountOf(name).wordings);
      // A stance for one round is not a thing to count.
      const isPassing = isOwn && value === 1 && kind === 'trait' && fades !== 'never';
      return isPassing && !isShared ? gain(...(isPassed ? [`Ally ${name}`] : []), name) : amountOf(name);
    }
    case 'BLOCK':
    case 'ARMOUR':
      return { ...amountOf(effect.type === 'BLOCK' ? 'Block' : 'Armour'), colour: INTENT_COLOURS.DEFEND };
    case 'HEAL':
      return amountOf('HP');
    case 'DAMAGE':
      return blow('Hits again', 'Hits');
    case 'CLEANSE':
      return effect.status && isOwn ? gain(`Spends ${lookUp(content.statuses, effect.status).name}`) : gain('Cleanses');
    case 'GOSSIP':
      return gain(...GOSSIP_WORDINGS[effect.does]);
    case 'SUMMON': {
      const { name } = lookUp(content.enemies, effect.enemy);
      return gain(`+ ${name}`, name, 'Summons');
    }
    case 'ADD_CARD': {
      const { name = 'card', tags = [] } = effect.card ? lookUp(content.cards, effect.card) : {};
      if (tags.includes('deal')) return harm(`Offers ${name}`, 'Offers a deal', 'A deal');
      return harm(`Adds ${value === 1 || !value ? '' : `${value} `}${name}`, 'Adds cards');
    }
    case 'EVIDENCE':
      return effect.does === 'enter' ? gain('Enters evidence', 'Evidence') : UNSAID;
    case 'BREAK':
      return harm(`Breaks ${effect.defence === 'block' ? 'Block' : 'Armour'}`, 'Breaks');
    case 'STEAL':
      return harm(...(value ? [`Steals ${value} gold`, `Steals ${value}`] : []), 'Steals');
    case 'GOLD':
    case 'ENERGY':
      return value ? harm(`${signed(value)} ${effect.type.toLowerCase()}`) : UNSAID;
    default:
      return DEEDS[effect.type] ?? UNSAID;
  }
}

/** An effect with a condition ends in "?". One that comes twice is counted. */
export function gistsOf(content: Content, effects: readonly Effect[]): Gist[] {
  const gists = effects.map((effect): Gist => {
    const gist = gistOf(content, effect);
    return effect.if ? { ...gist, wordings: gist.wordings.map((it) => `${it}?`) } : gist;
  });
  return gists.flatMap((gist) => {
    const alike = gists.filter(({ wordings }) => wordings[0] === gist.wordings[0]);
    if (alike[0] !== gist) return [];
    return alike.length === 1 ? gist : { ...gist, wordings: gist.wordings.map((it) => `${it} x${alike.length}`) };
  });
}

const BY_HARM: readonly Colour[] = [INTENT_COLOURS.ATTACK, INTENT_COLOURS.DEBUFF, INTENT_COLOURS.BUFF];

/** Blows, then what is done to the player, then the enemy's own gains. */
export const worstFirst = (gists: readonly Gist[]): Gist[] => [
  ...BY_HARM.flatMap((harm) => gists.filter(({ colour }) => colour === harm)),
  ...gists.filter(({ colour }) => !BY_HARM.includes(colour)),
];

const gistsIn = memoize((content: Content) =>
  memoize((intent: IntentView): Gist[] => {
    const { type, hits, multiplier, reason, sweep } = intent;
    // The evidence has a line of its own, which names its cards.
    const effects = liveEffects(intent).filter((effect) => !playsEvidence(effect));
    const [first, ...rest] = effects;
    const isInBadge =
      type === 'ATTACK' ||
      first?.type === 'FLEE' ||
      ((first?.type === 'BLOCK' || first?.type === 'ARMOUR') && first.target === 'self');
    return [
      ...(first?.type === 'DAMAGE' && first.pierce ? [blow('Piercing')] : []),
      ...(sweep ? [blow('Hits droids', 'Sweep')] : []),
      ...gistsOf(content, isInBadge ? rest : effects),
      ...(hits > 1 ? [blow(`in ${hits} hits`, `${hits} hits`)] : []),
      ...(multiplier > 1 && !reason ? [blow(isDared(intent) ? 'Dared' : 'Enraged')] : []),
    ];
  }),
);

/** Whatever a move does that its badge leaves unsaid. */
export const intentGists = (content: Content, intent: IntentView): Gist[] => gistsIn(content)(intent);
