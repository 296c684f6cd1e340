import type { Measure, MeasureDetail } from '../content/schemas/measures.ts';
import { isAdjective, tagNouns, type Voice, withArticle } from './voice.ts';

interface Count {
  /** What follows "per": "droid", or "2 droids". */
  readonly each: (size: number) => string;
  /** A condition, from a bound such as "3+". */
  readonly holds: (bound: string) => string;
  /** The condition that there is any at all. */
  readonly any?: string;
  /** The whole of it, for "equal to your Block". */
  readonly total?: string;
}
type Wording = Count | { readonly yes: string; readonly no: string };

export function wordingOf(voice: Voice, measure: Measure, detail: MeasureDetail): Wording {
  const { content, holder } = voice;
  const isPlayer = holder === 'player';
  const [own, other] = isPlayer ? ['you have', 'it has'] : ['it has', 'you have'];
  const status = content.statuses.get(detail.status ?? '')?.name ?? '';
  const isTrait = content.statuses.get(detail.status ?? '')?.kind === 'trait';
  const tell = content.tells.get(detail.tell ?? '')?.name ?? '';
  const { price } = voice.card ?? {};
  const spent = (price?.stacks === 'X' && content.statuses.get(price.status)?.name) || 'energy';
  const count = (each: string, lead: string, many: string): Count => ({
    each: (size) => (size === 1 ? each.replace('(s)', '') : `${size} ${each.replace('(s)', 's')}`),
    holds: (bound) => `${lead} ${bound} ${many}`,
    any: `${lead} ${many}`,
  });
  const [your, its] = isPlayer ? ['your', 'its'] : ['its', 'your'];
  const owned = (noun: string): Wording => ({
    ...count(isPlayer ? noun : `${noun} ${own}`, own, noun),
    total: `${your} ${noun}`,
  });
  const suffered = (noun: string, many = noun): Count => count(`${noun} on ${isPlayer ? 'it' : 'you'}`, other, many);
  const health = (lead: string): Wording => ({
    each: (size) => `${size}% HP ${lead}`,
    holds: (bound) => `${lead} ${bound.replace(/(\d)(\+?)$/, '$1%$2')} HP`,
  });
  const held = (tag: string): Count => {
    const [one, many] = tagNouns(content, tag);
    return {
      each: (size) => `${size === 1 ? one : `${size} ${many}`} in hand`,
      holds: (bound) => `you hold ${bound} ${many}`,
      any: `you hold ${withArticle(one)}`,
    };
  };
  const wordings: Record<Measure, Wording> = {
    block: owned('Block'),
    armour: owned('Armour'),
    missingHp: { ...count('HP missing', own, 'HP missing'), total: `${your} missing HP` },
    hpPercent: health(own),
    ownStatus: owned(status),
    attack: owned('attack'),
    targetStatus: {
      ...suffered(status),
      ...(isTrait && isAdjective(status) && { any: `${isPlayer ? 'it is' : 'you are'} ${status}` }),
      total: `${its} ${status}`,
    },
    targetDebuffs: suffered('debuff(s)', 'debuffs'),
    targetHpPercent: health(other),
    targetDistance: count('pace(s) to it', 'it stands', 'paces off'),
    targetAttacking: { yes: 'it means to attack', no: 'it is not attacking' },
    targetAttack: { ...count('damage that it means to deal', 'it means to deal', 'damage'), total: 'its attack' },
    targetReacting: { yes: 'it reacted to a tell', no: 'it has not reacted to a tell' },
    targetOpen: { yes: 'it has an opening', no: 'it has no opening' },
    targetDared: { yes: 'it is dared', no: 'it is not dared' },
    targetDead: { yes: 'it dies', no: 'it lives' },
    enemies: count(isPlayer ? 'foe(s)' : 'member(s) of its side', 'there are', 'enemies'),
    openings: { ...count('unmet opening(s)', 'there are', 'unmet openings'), any: 'an opening is unmet' },
    wrongFootings: count('opening(s) met this turn', 'you met', 'openings this turn'),
    tellsFull: { ...count('full meter(s)', 'you have', 'full meters'), any: 'a meter is full' },
    droids: count('droid(s)', 'you have', 'droids'),
    droidsDucked: count('ducked droid(s)', 'you have', 'ducked droids'),
    droidsLoaded: count('loaded droid(s)', 'you have', 'loaded droids'),
    droidsLost: count('droid(s) lost', 'you have lost', 'droids'),
    energy: count('energy left', 'you have', 'energy left'),
    handSize: detail.tag ? held(detail.tag) : count('card(s) in hand', 'you hold', 'cards'),
    drawPile: count('card(s) in your draw pile', 'your draw pile has', 'cards'),
    discardPile: count('discarded card(s)', 'you have', 'discarded cards'),
    gold: { ...count('gold', 'you have', 'gold'), total: 'your gold' },
    spent: { ...count(`${spent} spent`, 'you spent', spent), total: `the ${spent} spent` },
    exhausted: count('exhausted card(s)', 'you have', 'exhausted cards'),
    turn: count('turn(s) so far', 'the battle has run', 'turns'),
    cardsThisTurn: count('card(s) played this turn', 'you played', 'cards this turn'),
    bladesThisTurn: count('blade(s) played this turn', 'you played', 'blades this turn'),
    attacksPlayed: count('attack(s) played', 'you have played', 'attacks'),
    skillsPlayed: count('skill(s) played', 'you have played', 'skills'),
    streak: count('card(s) in your streak', 'your streak has', 'cards'),
    lies: count('lie(s) told', 'you have told', 'lies'),
    largestHit: { ...count('point(s) of your largest hit', 'you have hit for', 'damage'), total: 'your largest hit' },
    energyUnused: count('energy unused last turn', 'you left', 'energy last turn'),
    tell: { yes: `${tell} is full`, no: `${tell} is not full` },
    tellsCaught: { ...count('noticed tell(s)', 'they have noticed', 'tells'), any: 'a tell is noticed' },
    repeated: { yes: 'the tell that it reacts to is full', no: 'the tell that it reacts to is not full' },
    marks: count('mark(s) in your File', 'your File has', 'marks'),
    known: { ...count('Known tell(s)', 'you have', 'Known tells'), any: 'you are Known' },
    knownFor: { yes: `you are Known for ${tell}`, no: `you are not Known for ${tell}` },
    gossipTrue: { yes: 'the tell in the gossip is full', no: 'the tell in the gossip is not full' },
    playingAlong: { yes: "your cover's tell is full", no: "your cover's tell is not full" },
    stacks: count('stack(s)', own, 'stacks'),
    triggerAmount: count(voice.triggerUnit ?? 'point(s) of it', 'it was for', voice.triggerNoun ?? 'points'),
  };
  return wordings[measure];
}
