import { findMove } from '../ai/intent.ts';
import { preparedAnswers } from '../ai/reactions.ts';
import { actFor } from '../battle/acts.ts';
import { damageAsked, damageToMeet } from '../battle/openings.ts';
import type { Content } from '../content/content.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { Act, Opening, Reaction } from '../content/schemas/reactions.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { moveText } from './entries.ts';
import { plural, sentences, uncapitalise, withArticle } from './voice.ts';

function namedMove(content: Content, { moves }: Pick<EnemyDef, 'moves'>, id: string): string {
  const { name, effects } = findMove(moves, id);
  return `${name}: ${uncapitalise(moveText(content, effects))}`;
}

/** What the size of an opening goes by: the enemy's HP, and whatever of the player's makes it easier. */
export interface OpeningScale {
  readonly maxHp: number;
  readonly factor?: number;
}

/** Without the enemy's HP, an opening that depends on it is given as a range. */
function damageWords(openings: NonNullable<Tuning['openings']>, { value }: Opening, scale?: OpeningScale): string {
  if (scale) return `${damageToMeet(openings, value, scale.maxHp, scale.factor)}`;
  return (value === undefined ? openings.damageRange : [value]).map((it) => damageAsked(openings, it)).join('-');
}

export function reactionText(
  content: Content,
  enemy: Pick<EnemyDef, 'moves'>,
  { tell, cardType, move, multiplier, extra, atOnce, cooldown, opening }: Reaction,
  scale?: OpeningScale,
): string {
  const { openings } = content.tuning;
  const damage = openings && opening && damageWords(openings, opening, scale);
  const toPlay = opening && actFor(content.tuning, content.tells, opening.type, tell);
  const isFoilable = !move && (multiplier ?? extra) !== undefined;
  return sentences([
    cardType && `Only for a run of ${cardType.toLowerCase()}s.`,
    atOnce && `At once: ${uncapitalise(moveText(content, atOnce))}`,
    move && `It uses ${namedMove(content, enemy, move)}`,
    multiplier !== undefined && `If it attacks, that is x${multiplier}.`,
    extra && `Besides its move: ${uncapitalise(moveText(content, extra))}`,
    opening &&
      `Wrong-footed if ${openingRule({ ...opening, toPlay }, isFoilable && openings?.damageFoils === true, damage)}.`,
    cooldown > 0 && `Then it waits ${plural(cooldown, 'turn')}.`,
  ]);
}

/** Just what an enemy does about a tell, with its numbers. */
export function consequenceText(
  content: Content,
  enemy: EnemyDef,
  tell: TellId,
  note: string,
  scale: OpeningScale = { maxHp: enemy.hp },
): string {
  const { ai } = enemy;
  const isMeant = (reason: { readonly tell: TellId; readonly note: string }): boolean =>
    reason.tell === tell && reason.note === note;
  const staged = ai.type === 'staged' ? ai.stages.flatMap(({ reactions }) => reactions) : [];
  const reaction = [...staged, ...enemy.reactions, ...preparedAnswers(content.tells, [tell])].find(isMeant);
  if (reaction) return reactionText(content, enemy, reaction, scale);
  if (ai.type === 'armourScaling')
    return `After a defend it defends again, for ${ai.armourGain} Armour and ${ai.digInStrength} Strength.`;
  if (ai.type === 'enrage') return 'Its attacks are x2.';
  const favoured = ai.type === 'boss' ? ai.tellWeights.find(isMeant) : undefined;
  return favoured ? `It is likelier to use ${namedMove(content, enemy, favoured.move)}` : '';
}

/** The pattern of a behaviour that has no list of moves to show it. */
export function patternText({ ai, attack }: EnemyDef): string {
  if (ai.type === 'armourScaling')
    return `By turns it gains ${ai.armourGain} Armour, and attacks for ${attack} plus its Armour.`;
  if (ai.type !== 'enrage') return '';
  return `It attacks for ${attack}, gains ${ai.armourGain} Armour, attacks, then attacks if it has Armour and gains more if not. Below half HP its attacks are x2.`;
}

/** The cards that an opening asks for, to follow "play". */
export function actText({ cards, cardType, gaveBlock }: Act): string {
  const noun = `${gaveBlock ? 'Block ' : ''}${cardType?.toLowerCase() ?? 'card'}`;
  return cards === 1 ? withArticle(noun) : plural(cards, noun);
}

/** An opening as a standing rule, to follow "Wrong-footed if". */
export function openingRule(
  { type, value, toPlay }: Opening & { readonly toPlay?: Act | undefined },
  isFoiled: boolean,
  damage?: number | string,
): string {
  if (type === 'damage')
    return `it takes ${damage ?? value ?? 'enough'} damage first${isFoiled ? ', which foils this' : ''}`;
  if (type === 'block') return 'you block it all';
  return `you ${toPlay ? `play ${actText(toPlay)} and ` : ''}drop the tell`;
}

/** What an enemy that comes prepared for a tell does on noticing it. */
export function preparedText(content: Content, tell: TellId): string {
  const [reaction] = preparedAnswers(content.tells, [tell]);
  return reaction ? `It ${reaction.note}. ${reactionText(content, { moves: [] }, reaction)}` : '';
}
