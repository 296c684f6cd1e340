import { cardDef, lookUp } from '../content/content.ts';
import { type Blanks, sayLine } from '../content/lines.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import { diceFor, type RunContext } from '../run/context.ts';
import { caseOf } from '../run/court.ts';
import { favouriteOf, fileOf, markedHabits, marksOn } from '../run/file.ts';
import type { Rival } from '../state/grudges.ts';
import type { Chance } from '../state/rooms.ts';
import { hasEscaped } from './rival-flight.ts';
import { RIVAL_ENCOUNTER } from './rivals.ts';

const HABITS_READ = 1;

/** A parley is a chance event with one choice, so that whatever can play an event can play this. */
function parley(
  { run }: RunContext,
  speech: Omit<NonNullable<Chance['parley']>, 'text'>,
  lines: readonly string[],
): Chance | undefined {
  const event = run.rules.tuning.parley?.event;
  const text = lines.filter(Boolean).join(' ');
  return event && text ? { kind: 'chance', event, parley: { ...speech, text }, result: null } : undefined;
}

export function rivalParley(context: RunContext, rival: Rival): Chance | undefined {
  const { content, run } = context;
  const { enemy, name, epithet, rank, relic, death, victim, scar, cards } = rival;
  const dice = diceFor(run, 'parley');
  const card = content.cards.get(cards?.[0] ?? '')?.name ?? '';
  const blanks = { ...death, name, card, relic: relic ? lookUp(content.relics, relic).name : '' };
  const holding = [relic ? 'rival-relic' : card ? 'rival-card' : 'rival-no-relic'];
  const isBack = hasEscaped(run, rival);
  // Another player's rival may come with a scar that this one did not give it.
  const blamesPlayer = scar && (isBack || !victim);
  const sets = blamesPlayer
    ? [[isBack ? 'rival-caught-up' : 'rival-mended'], [`rival-scar-${scar}`], ...(relic ? [holding] : [])]
    : victim
      ? [['stranger-greeting'], [`stranger-quote-${death.manner}`, 'stranger-quote']]
      : [[`rival-rank-${rank}`], [`rival-quote-${death.manner}`, 'rival-quote'], holding];
  const lines = sets.map((ids) => sayLine(content, dice, ids, blanks));
  return parley(context, { speaker: enemy, title: `${name} ${epithet}`, encounter: RIVAL_ENCOUNTER }, lines);
}

function fileReadAloud({ content, run }: RunContext): string[] {
  const dice = diceFor(run, 'file');
  const habits = markedHabits(run)
    .slice(0, HABITS_READ)
    .map((tell) => {
      const standing = fileOf(run).known.includes(tell) ? 'file-known' : 'file-marked';
      const blanks = { habit: lookUp(content.tells, tell).name, marks: marksOn(run, tell) };
      return `${sayLine(content, dice, [standing], blanks)} ${sayLine(content, dice, [`file-${tell}`])}`.trim();
    });
  const favourite = favouriteOf(run.deck, run.plays);
  const card = favourite && { card: lookUp(content.cards, favourite).name, plays: run.plays?.[favourite] ?? 0 };
  return [
    sayLine(content, dice, ['file-opening']),
    ...(habits.length > 0 ? habits : [sayLine(content, dice, ['file-empty'])]),
    card ? sayLine(content, dice, ['file-card'], card) : '',
  ];
}

function caseReadAloud(context: RunContext, boss: EnemyDef): string[] {
  const { content, run } = context;
  const { witnesses, evidence, sentence } = caseOf(context, boss);
  const say = (id: string, blanks: Blanks): string => sayLine(content, diceFor(run, id), [id], blanks);
  const names = (things: readonly { readonly name: string }[]): string =>
    [...new Set(things.map(({ name }) => name))].join(', ');
  return [
    witnesses.length > 0
      ? say('trial-witnesses', { witnesses: names(witnesses.map((it) => lookUp(content.enemies, it.enemy))) })
      : '',
    evidence
      ? say('trial-evidence', {
          damage: evidence.damage,
          cards: names(evidence.cards.map((it) => cardDef(content, it))),
        })
      : '',
    sentence ? say('trial-sentence', { sentence: lookUp(content.statuses, sentence).name }) : '',
  ];
}

/** A boss speaks first if it has killed the player before, has read the File, or has a case to bring. */
export function bossParley(context: RunContext, encounter: string): Chance | undefined {
  const { content, run } = context;
  const line = lookUp(content.encounters, encounter).enemies.map((id) => lookUp(content.enemies, id));
  const boss = line.find(({ tier }) => tier === 'boss');
  if (!boss) return undefined;
  const remembers = run.rules.grudges?.bosses.includes(boss.id);
  return parley(context, { speaker: boss.id, title: boss.name, encounter }, [
    remembers ? sayLine(content, diceFor(run, 'parley'), [`remembers-${boss.id}`, 'remembers']) : '',
    ...(boss.readsFile && run.rules.tuning.file ? fileReadAloud(context) : []),
    ...caseReadAloud(context, boss),
  ]);
}
