import { type Content, cardDef, lookUp } from '../content/content.ts';
import type { Change, PickChange } from '../content/schemas/changes.ts';
import type { Choice, Outcome } from '../content/schemas/events.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import type { Gain } from '../state/rooms.ts';
import { plural, sentences, signed, tallied, withArticle } from './voice.ts';

const ALL_MARKS = 99;
const marksText = (amount: number): string => `${amount < 0 ? '-' : '+'}${plural(Math.abs(amount), 'mark')}`;

function pickText({ type, random, cardType, favourite }: PickChange): string {
  const noun = cardType?.toLowerCase() ?? 'card';
  return `${type.toLowerCase()} ${favourite ? `your most played card` : `a ${random || cardType ? 'random ' : ''}${noun}`}`;
}

export function changeText(content: Content, change: Change): string {
  switch (change.type) {
    case 'HP':
      return change.value === MAX_NUMBER ? 'full HP' : `${signed(change.value)} HP`;
    case 'MAX_HP':
      return `${signed(change.value)} max HP`;
    case 'GOLD':
      return change.value === -MAX_NUMBER ? 'lose all your gold' : `${signed(change.value)} gold`;
    case 'CARD': {
      const { card, upgraded, rarity, style, cardType = 'card' } = change;
      if (!card) return withArticle(sentences([upgraded && 'upgraded', rarity, style, cardType.toLowerCase()]));
      const { name, type } = cardDef(content, { id: card, upgraded: upgraded === true });
      return `${name} (${type === 'CURSE' ? 'curse' : 'card'})`;
    }
    case 'RELIC':
      return change.relic
        ? `${lookUp(content.relics, change.relic).name} (relic)`
        : withArticle(sentences([change.rarity, 'relic']));
    case 'POTION':
      return change.potion ? `${lookUp(content.potions, change.potion).name} (potion)` : 'a potion';
    case 'MARK': {
      const whose = {
        most: 'your most marked tell',
        random: 'a random tell',
        all: 'every marked tell',
        gossip: 'the tell in the gossip',
      };
      const tell = change.tell ? lookUp(content.tells, change.tell).name : whose[change.which];
      return `${change.value <= -ALL_MARKS ? 'no marks left' : marksText(change.value)} on ${tell}`;
    }
    case 'GOSSIP':
      return change.tell ? `gossip of ${lookUp(content.tells, change.tell).name}` : 'no gossip';
    case 'UPGRADE':
    case 'REMOVE':
    case 'DUPLICATE':
      return pickText(change);
    case 'STAMP': {
      const named = change.stamp && lookUp(content.stamps, change.stamp).name;
      return sentences([pickText(change), named ? `"${named}"` : change.rarity && `(${change.rarity} stamp)`]);
    }
  }
}

export function changesText(content: Content, changes: readonly Change[]): string {
  const parts = changes.map((change, index) => {
    // Without a verb of its own, a card would read as one more to remove.
    const needsVerb = change.type === 'CARD' && changes.slice(0, index).some(({ type }) => type === 'REMOVE');
    return sentences([needsVerb && 'gain', changeText(content, change)]);
  });
  return tallied(parts).join(', ');
}

function outcomeText(content: Content, { changes, fight }: Outcome): string {
  const isElite = content.encounters.get(fight ?? '')?.pool === 'elite';
  return (
    [changesText(content, changes), fight && (isElite ? 'an elite fight' : 'a fight')].filter(Boolean).join(', ') ||
    'nothing'
  );
}

export function costText({ cost }: Choice): string {
  const parts = [cost?.gold && `${cost.gold} gold`, cost?.hp && `${cost.hp} HP`, cost?.maxHp && `${cost.maxHp} max HP`];
  return parts.filter(Boolean).join(' and ');
}

/** One line for each way that a choice can turn out, with its odds when there are several. */
export function oddsText(content: Content, { outcomes }: Choice): string[] {
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  return outcomes.map((outcome) =>
    sentences([
      outcomes.length > 1 && `${Math.round((100 * outcome.weight) / total)}%:`,
      outcomeText(content, outcome),
    ]),
  );
}

export function gainText(content: Content, gain: Gain): string {
  switch (gain.type) {
    case 'goldChanged':
      return `${signed(gain.amount)} gold`;
    case 'hpChanged':
      return `${signed(gain.amount)} HP`;
    case 'maxHpChanged':
      return `${signed(gain.amount)} max HP`;
    case 'cardGained':
      return `New card: ${cardDef(content, gain.card).name}`;
    case 'cardRemoved':
      return `Removed: ${cardDef(content, gain.card).name}`;
    case 'cardUpgraded':
      return `Upgraded: ${cardDef(content, gain.card).name}`;
    case 'cardStamped': {
      const { name, stamp } = cardDef(content, gain.card);
      return `Stamped ${stamp?.name}: ${name}`;
    }
    case 'relicGained':
      return `Relic: ${lookUp(content.relics, gain.id).name}`;
    case 'potionGained':
      return `Potion: ${lookUp(content.potions, gain.id).name}`;
    case 'marksChanged':
      return `File: ${marksText(gain.amount)} on ${lookUp(content.tells, gain.tell).name} (now ${gain.marks})`;
    case 'habitKnown':
      return `You are Known for ${lookUp(content.tells, gain.tell).name}`;
    case 'habitForgotten':
      return `No longer Known for ${lookUp(content.tells, gain.tell).name}`;
    case 'gossipChanged':
      return gain.tell ? `Gossip: ${lookUp(content.tells, gain.tell).name}` : 'The gossip dies down';
    case 'perkChosen':
      return `Perk: ${lookUp(content.statuses, gain.perk).name}`;
    case 'perkDeepened':
      return `${lookUp(content.statuses, gain.perk).name} deepens`;
    case 'reputationGained':
      return `They call you ${lookUp(content.reputations, gain.reputation).name}`;
    case 'reputationLost':
      return `No longer ${lookUp(content.reputations, gain.reputation).name}`;
    case 'coverTaken':
      return `Cover story: ${lookUp(content.tells, gain.tell).name}`;
    case 'coverLost':
      return 'Your cover story has come true, and is no use';
    case 'potionLost':
      return `Left behind: ${lookUp(content.potions, gain.id).name}`;
  }
}

/** A card's name may end in a stop of its own. */
export const gainSentence = (content: Content, gain: Gain): string =>
  gainText(content, gain).replace(/(?<![.?!])$/, '.');
