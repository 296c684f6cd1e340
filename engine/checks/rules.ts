import { tellsByStage } from '../ai/summons.ts';
import { ART_LIMITS } from '../content/art-limits.ts';
import type { Content } from '../content/content.ts';
import type { ContentKind, Entry } from '../content/kinds.ts';
import { checkAchievementName, checkChallenge } from './achievements.ts';
import { checkArt, checkEye } from './art.ts';
import { checkDungeon, checkModeScript } from './dungeons.ts';
import type { Flaws } from './flaw.ts';
import { checkSavedLines } from './lines.ts';
import { checkMeasures } from './measures.ts';
import { checkBehaviour } from './moves.ts';
import {
  checkCardTargets,
  checkDroidTargets,
  checkRefits,
  checkRefitTriggers,
  checkStampTargets,
  checkTriggerTargets,
  statusesOfPlayer,
} from './targets.ts';
import { checkTell, checkThresholds } from './tells.ts';
import { checkCardTemplates, checkTemplate } from './templates.ts';
import { checkDeedsNamed, checkDeedsRecorded, checkLink } from './threads.ts';
import { checkEncounterTells, checkEnemyTells } from './watched-tells.ts';

type Rules = { readonly [Kind in ContentKind]?: (entry: Entry<Kind>) => readonly Flaws[] };

export type EntryCheck = <Kind extends ContentKind>(kind: Kind, entry: Entry<Kind>) => Flaws;

/**
 * What a schema cannot say about an entry. Unknown ids are passed over here: `checkReferences` reports them.
 * `lent` holds the entries, if any, that the game lends to packs. Their tells are not held against a pack, since they
 * change from one version to the next.
 */
export function entryCheckFor(content: Content, lent: ReadonlySet<unknown> = new Set()): EntryCheck {
  const playerStatuses = statusesOfPlayer(content);
  const watched = tellsByStage({
    ...content,
    enemies: new Map([...content.enemies].filter(([, it]) => !lent.has(it))),
  });
  const rules: Rules = {
    cards: (card) => [checkCardTemplates(content, card), checkCardTargets(card), checkArt(card, ART_LIMITS.card)],
    statuses: (status) => [
      checkTemplate(content, status),
      playerStatuses.has(status.id) ? checkTriggerTargets(status) : [],
      status.kind === 'refit' ? checkRefitTriggers(status) : [],
    ],
    tells: (tell) => [checkTell(content, tell)],
    tuning: (tuning) => [checkThresholds(content, tuning, [])],
    modes: (mode) => [checkThresholds(content, mode.tuning, ['tuning']), checkModeScript(content, mode)],
    twists: (twist) => [checkTemplate(content, twist), checkThresholds(content, twist.tuning, ['tuning'])],
    characters: (character) => [
      checkArt(character, ART_LIMITS.character),
      checkThresholds(content, character.tuning, ['tuning']),
    ],
    droids: (droid) => [checkEye(droid), checkDroidTargets(droid), checkArt(droid, ART_LIMITS.droid)],
    relics: (relic) => [checkTemplate(content, relic), checkTriggerTargets(relic), checkArt(relic, ART_LIMITS.icon)],
    potions: (potion) => [checkTemplate(content, potion), checkArt(potion, ART_LIMITS.icon)],
    stamps: (stamp) => [checkTemplate(content, stamp), checkStampTargets(stamp), checkArt(stamp, ART_LIMITS.icon)],
    enemies: (enemy) => [
      checkBehaviour(content, enemy),
      checkEnemyTells(watched, enemy),
      checkArt(enemy, enemy.tier === 'boss' ? ART_LIMITS.boss : ART_LIMITS.enemy),
    ],
    encounters: (encounter) => (lent.has(encounter) ? [] : [checkEncounterTells(watched, encounter)]),
    events: (event) => [
      checkArt(event, ART_LIMITS.event),
      checkDeedsNamed(content, event),
      checkDeedsRecorded(content, event),
      checkLink(content, event),
    ],
    offers: (offer) => [checkDeedsNamed(content, offer), checkDeedsRecorded(content, offer)],
    dungeons: (dungeon) => [checkDungeon(content, dungeon)],
    scenes: (scene) => [checkArt(scene, scene.id === 'logo' ? ART_LIMITS.logo : ART_LIMITS.scene)],
    lines: (lines) => [checkSavedLines(lines)],
    achievements: (achievement) => [checkAchievementName(content, achievement), checkChallenge(content, achievement)],
  };
  return function* (kind, entry) {
    yield* checkMeasures(entry);
    yield* checkRefits(content, entry);
    for (const flaws of rules[kind]?.(entry) ?? []) yield* flaws;
  };
}
