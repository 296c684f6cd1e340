import { type Content, cardDef, lookUp } from '../content/content.ts';
import type { Change } from '../content/schemas/changes.ts';
import type { Choice, Outcome } from '../content/schemas/events.ts';
import type { Gain } from '../state/rooms.ts';
import { plural, sentences, signed, tallied } from './voice.ts';

const ALL_MARKS = 99;
const marksText = (amount: number): string => `${amount < 0 ? '-' : '+'}${plural(Math.abs(amount), 'mark')}`;

export function changeText(content: Content, change: Change): string {
  switch (change.type) {
    case 'HP':
      return `${signed(change.value)} HP`;
    case 'MAX_HP':
      return `${signed(change.value)} max HP`;
    case 'GOLD':
      return `${signed(change.value)} gold`;
    case 'CARD': {
      if (!change.card)
        return sentences([change.rarity === 'uncommon' ? 'an' : 'a', change.rarity, change.style, 'card']);
      const { name, type } = lookUp(content.cards, change.card);
      return `${name} (${type === 'CURSE' ? 'curse' : 'card'})`;
    }
    case 'RELIC':
      return change.relic ? `${lookUp(content.relics, change.relic).name} (relic)` : 'a relic';
    case 'POTION':
      return change.potion ? `${lookUp(content.potions, change.potion).name} (potion)` : 'a potion';
    case 'MARK': {
      const whose = { most: 'your most marked habit', random: 'a random habit', all: 'every marked habit' };
      const habit = change.tell ? lookUp(content.tells, change.tell).name : whose[change.which];
      return `${change.value <= -ALL_MARKS ? 'no marks left' : marksText(change.value)} on ${habit}`;
    }
    case 'UPGRADE':
    case 'REMOVE':
    case 'DUPLICATE':
      return `${change.type.toLowerCase()} a ${change.random ? 'random ' : ''}card`;
  }
}

function outcomeText(content: Content, { changes, fight }: Outcome): string {
  const parts = [...changes.map((change) => changeText(content, change)), ...(fight ? ['a fight'] : [])];
  return tallied(parts).join(', ') || 'nothing';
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
    case 'potionLost':
      return `Left behind: ${lookUp(content.potions, gain.id).name}`;
  }
}
