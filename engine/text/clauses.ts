import { type DroidEffect, whichDroidsIn } from '../battle/droid-effects.ts';
import { lookUp } from '../content/content.ts';
import type { Effect, EffectOf, Target } from '../content/schemas/effects.ts';
import type { StatusDef } from '../content/schemas/items.ts';
import type { Amount } from '../content/schemas/measures.ts';
import { hitsText, isX, knownAmount, type Quantity, scalingText } from './amounts.ts';
import { additionWords, choiceText, costChangeText, growthWords, lookText } from './card-clauses.ts';
import { droidsNamed, toWhom, whom } from './targets.ts';
import { capitalise, isAdjective, plural, sentences, signed, uncapitalise, type Voice, withArticle } from './voice.ts';

const GOSSIP_VERBS = {
  spread: 'Prepare every enemy for the gossip',
  listen: 'Make your leading tell the gossip, and prepare for it',
  hush: 'End the gossip',
} as const;

const EVIDENCE_VERBS = {
  enter: 'Enter your best turn as evidence',
  strike: 'Strike that card from the evidence',
  play: 'Use up the evidence',
  withdraw: 'Withdraw the evidence',
} as const;

/** One effect in words. Neighbours with the same `verb` and `where` can share them: "Gain 5 Block and 1 Spikes". */
export interface Clause {
  readonly verb: string;
  readonly what?: string;
  readonly where?: string;
}

type Valued = Effect & { readonly value: Amount; readonly target?: Target };

const isNegative = (amount: Amount): boolean =>
  typeof amount === 'number' ? amount < 0 : amount.times < 0 && amount.base <= 0;

/** In a battle, a scaling amount leads with the number that it comes to, and any rule but a plain X follows in brackets. */
export function quantify(voice: Voice, verb: string, effect: Valued, quantity: Quantity, where = ''): Clause {
  const { value } = effect;
  const live = voice.live?.(effect);
  const known = knownAmount(voice, value);
  if (known !== undefined || typeof value === 'number')
    return { verb, what: quantity(Math.abs(live ?? known ?? 0)), where };
  const amount = isNegative(value) ? { ...value, base: -value.base, times: -value.times } : value;
  const whole: Quantity = (count) => sentences([quantity(count), where]);
  const shown = Math.max(0, (isNegative(value) ? -1 : 1) * (live ?? 0));
  if (shown > 0 && isX(voice, amount)) return { verb, what: quantity(shown), where };
  const rule =
    live === undefined || isX(voice, amount) || (live === value.base && live !== 0)
      ? scalingText(voice, amount, whole)
      : `${whole(shown)} (${scalingText(voice, amount, String).replace(/^equal to /, '')})`;
  return { verb: sentences([verb, rule]) };
}

export const clauseText = ({ verb, what, where }: Clause): string => sentences([verb, what, where]);

function damage(voice: Voice, effect: EffectOf<'DAMAGE'>, isExtra: boolean): string {
  const { hits, target, pierce, sweep } = effect;
  const noun = pierce ? 'piercing damage' : isExtra ? 'more' : 'damage';
  const blow = quantify(voice, 'Deal', effect, (count) => `${count} ${noun}`, toWhom(voice, target));
  const often = hitsText(voice, hits);
  // Without a pause, the count of hits would read as part of the damage's rule.
  const pause = often.startsWith(' ') && !blow.what ? ',' : '';
  return `${clauseText(blow)}${pause}${often}${sweep ? ', to droids too' : ''}`;
}

function gain(voice: Voice, effect: Valued, noun: string, isBoon = true): Clause {
  const { target = 'self', value } = effect;
  const quantity: Quantity = (count) => `${count} ${noun}`;
  if (target === 'self') return quantify(voice, isNegative(value) ? 'Lose' : 'Gain', effect, quantity);
  if (isNegative(value)) return quantify(voice, 'Take', effect, quantity, `from ${whom(voice, target)}`);
  if (isBoon) return quantify(voice, `Give ${whom(voice, target)}`, effect, quantity);
  return quantify(voice, 'Apply', effect, quantity, toWhom(voice, target));
}

/** A trait with rules of its own is a state to be in. One with none is there to be counted, so it keeps its number. */
const isState = ({ kind, modifiers, triggers }: StatusDef): boolean =>
  kind === 'trait' && Object.keys(modifiers).length + triggers.length > 0;

const spendsAll = (amount: Amount): boolean =>
  typeof amount === 'object' && amount.per === 'energy' && amount.times === -1 && amount.base === 0;

/** `isExtra` marks damage that comes on top of an earlier hit. */
export function clauseOf(voice: Voice, effect: Exclude<Effect, { type: 'IF' | 'ONE_OF' }>, isExtra: boolean): Clause {
  const { content } = voice;
  const you = (clause: Clause): Clause =>
    voice.holder === 'enemy' ? { ...clause, verb: `You ${uncapitalise(clause.verb)}` } : clause;
  const hp: Quantity = (count) => `${count} HP`;
  switch (effect.type) {
    case 'DAMAGE':
      return { verb: damage(voice, effect, isExtra) };
    case 'BLOCK':
      return gain(voice, effect, 'Block');
    case 'ARMOUR':
      return gain(voice, effect, 'Armour');
    case 'STATUS': {
      const status = lookUp(content.statuses, effect.status);
      const { name, kind } = status;
      if (isState(status) && effect.target === 'self' && effect.value === 1) {
        return { verb: name.endsWith('ing') ? 'Start' : isAdjective(name) ? 'Become' : 'Gain', what: name };
      }
      if (isState(status) && effect.target === 'ally' && effect.value === 1 && voice.holder === 'enemy') {
        return { verb: `Leave an ally ${name}` };
      }
      return gain(voice, effect, name, kind === 'buff');
    }
    case 'HEAL':
      return quantify(voice, effect.target === 'self' ? 'Heal' : `Heal ${whom(voice, effect.target)} for`, effect, hp);
    case 'LOSE_HP':
      return effect.target === 'self'
        ? quantify(voice, 'Lose', effect, hp)
        : quantify(voice, 'Take', effect, hp, `from ${whom(voice, effect.target)}`);
    case 'BREAK':
      return removal(voice, 'Lose', effect.target, capitalise(effect.defence));
    case 'CLEANSE':
      return removal(
        voice,
        'Shed',
        effect.target,
        effect.status ? lookUp(content.statuses, effect.status).name : 'debuffs',
      );
    case 'PULL':
      return {
        verb: effect.target === 'self' ? 'Step to the front' : `Pull ${whom(voice, effect.target)} to the front`,
      };
    case 'OPEN':
      return quantify(voice, `Give ${whom(voice, effect.target)} an opening of`, effect, (count) => `${count} damage`);
    case 'METER': {
      const named =
        effect.tell && `${lookUp(content.tells, effect.tell).name}${effect.known ? ', if it is Known' : ''}`;
      return {
        verb: effect.to === 'full' ? 'Fill' : 'Empty',
        what: named ?? (effect.known ? "your Known tells' meters" : 'every meter'),
      };
    }
    case 'DARE':
      return { verb: `Dare ${whom(voice, effect.target)}` };
    case 'PUSH':
      return { verb: effect.target === 'self' ? 'Fall back' : `Push ${whom(voice, effect.target)} to the back` };
    case 'WRONG_FOOT':
      return { verb: `Wrong-foot ${whom(voice, effect.target)} if it has an opening` };
    case 'CALL_OFF':
      return {
        verb: effect.target === 'self' ? 'Call off its move' : `Make ${whom(voice, effect.target)} call off its move`,
      };
    case 'SPLIT':
      return { verb: 'Split in two' };
    case 'DRAW':
      return you(quantify(voice, 'Draw', effect, (count) => plural(count, 'card')));
    case 'ENERGY':
      if (spendsAll(effect.value)) return you({ verb: 'Lose all', what: 'energy' });
      return you(gain(voice, effect, voice.isBetweenTurns ? 'energy next turn' : 'energy'));
    case 'GOLD':
      return you(gain(voice, effect, 'gold'));
    case 'MAX_HP':
      return you(gain(voice, effect, 'max HP'));
    case 'ADD_CARD': {
      const { verb, copies, where } = additionWords(content, effect);
      return quantify(voice, verb, effect, copies, where);
    }
    case 'CHOOSE': {
      const pick = choiceText(content, effect.verb, effect.value, effect);
      if (!effect.change) return you({ verb: pick });
      const change = clauseOf(
        { content, holder: 'player', isPassive: true },
        { ...effect.change, cards: 'this' },
        false,
      );
      return you({ verb: `${pick}, and ${uncapitalise(clauseText(change))}` });
    }
    case 'LOOK':
      return you({ verb: lookText(effect.value) });
    case 'COST':
      return { verb: costChangeText(voice, effect) };
    case 'GROW': {
      const { verb, noun, rest } = growthWords(voice, effect);
      return quantify(
        voice,
        verb,
        effect,
        (count) => sentences([signed(isNegative(effect.value) ? -count : count), noun]),
        rest,
      );
    }
    case 'REPLAY':
      return { verb: voice.isPassive ? 'Play it again' : 'Play this again' };
    case 'DISGUISE':
      if (effect.as === voice.card?.type) return { verb: 'Tell the truth' };
      return { verb: `Pass ${voice.isPassive ? 'it' : 'this'} off as ${withArticle(effect.as.toLowerCase())}` };
    case 'DEPLOY':
      return { verb: 'Deploy', what: withArticle(lookUp(content.droids, effect.droid).name) };
    case 'TICK_DROIDS':
    case 'SCRAP':
    case 'REFIT':
    case 'REBUILD':
    case 'CUE':
      return droidClause(voice, effect);
    case 'REPAIR':
      return quantify(voice, 'Repair droids by', effect, hp);
    case 'SUMMON': {
      const summoned = withArticle(lookUp(content.enemies, effect.enemy).name);
      return { verb: 'Summon', what: effect.witness ? `a witness the size of ${summoned}` : summoned };
    }
    case 'EVIDENCE':
      return { verb: EVIDENCE_VERBS[effect.does] };
    case 'SENTENCE':
      return { verb: 'Pass the sentence that fits your File' };
    case 'TELEPORT':
      return { verb: 'Swap places in the line' };
    case 'MARK': {
      const unnamed = effect.which === 'most' ? 'your most marked tell' : 'the leading tell';
      const tell = effect.tell ? lookUp(content.tells, effect.tell).name : unnamed;
      const marks = plural(Math.abs(effect.value), 'mark');
      return { verb: effect.value < 0 ? `Strike ${marks} from ${tell}` : `Add ${marks} to ${tell}` };
    }
    case 'BLOW_COVER':
      return { verb: 'Unmask' };
    case 'PREPARE':
      return { verb: 'Prepare for your most marked tell, ending its perk' };
    case 'GOSSIP':
      return { verb: GOSSIP_VERBS[effect.does] };
    case 'RETREAT':
      return { verb: 'Fall back' };
    case 'FLEE':
      return { verb: 'Flee' };
    case 'STEAL':
      return quantify(voice, 'Steal', effect, (count) => `${count} gold`);
    case 'POCKET': {
      const name = effect.card ? lookUp(content.cards, effect.card).name : 'most played card';
      return { verb: effect.value > 1 ? `Pocket ${effect.value} copies of your ${name}` : `Pocket your ${name}` };
    }
    case 'MIMIC':
      return { verb: 'Copy your last play' };
  }
}

function droidClause(voice: Voice, effect: DroidEffect): Clause {
  const which = whichDroidsIn(effect);
  const named = droidsNamed(which);
  const does = (verb: string): string => (which === 'all' ? `Droids ${verb}` : `${capitalise(named)} ${verb}s`);
  switch (effect.type) {
    case 'TICK_DROIDS':
      return { verb: clauseText(quantify(voice, does('take'), effect, (count) => plural(count, 'extra step'))) };
    case 'SCRAP':
      return { verb: effect.hp ? `${does('lose')} ${effect.hp} HP` : `Scrap ${named}` };
    case 'REFIT': {
      const { name } = lookUp(voice.content.statuses, effect.status);
      return quantify(voice, `Refit ${named} with`, effect, (count) => `${count} ${name}`);
    }
    case 'REBUILD':
      return { verb: `Rebuild ${named} as ${withArticle(lookUp(voice.content.droids, effect.droid).name)}` };
    case 'CUE':
      return { verb: `Cue ${named} to ${effect.step === 'fire' ? 'fire high' : 'duck'}` };
  }
}

function removal(voice: Voice, ownVerb: string, target: Target, what: string): Clause {
  if (target === 'self') return { verb: `${ownVerb} all`, what };
  const owner = whom(voice, target);
  if (owner === 'it' || owner === 'you') return { verb: `Strip ${owner === 'it' ? 'its' : 'your'}`, what };
  return { verb: 'Strip all', what, where: `from ${owner}` };
}
