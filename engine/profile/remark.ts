import { sumBy } from '../common/helpers.ts';
import { Dice, deriveStream } from '../common/random.ts';
import type { Content } from '../content/content.ts';
import { type Blanks, sayLine } from '../content/lines.ts';
import { RIVAL_ENCOUNTER } from '../rooms/rivals.ts';
import { withPlays } from '../run/file.ts';
import type { RunNotes } from '../state/dossier.ts';
import type { RunState } from '../state/run.ts';
import { viewOf } from '../view/view.ts';
import { chiefFoeOf } from './notes.ts';

const BARELY = 0.15;
const EARLY_FLOORS = 3;
const A_FORTUNE = 200;
const MANY_PLAYS = 40;
const MANY_NOTICES = 15;
const MANY_WRONG_FOOTINGS = 10;
const A_GREAT_TURN = 100;

/** By the name of its set of lines, each thing that a clerk might remark on: its blanks if it happened. */
type Observations = Readonly<Record<string, Blanks | false | undefined>>;

function ofTheEnd(content: Content, run: RunState): Observations {
  const { ending, hp, maxHp, gold, potions, dungeonIndex, rules } = run;
  if (ending?.outcome !== 'defeat') return { 'barely-won': ending !== null && hp <= maxHp * BARELY && { hp } };
  const { floor } = viewOf(content, run);
  const potion = content.potions.get(potions[0] ?? '')?.name;
  const { battle } = ending;
  const anywhere = {
    early: dungeonIndex === 0 && floor > 0 && floor <= EARLY_FLOORS && { floor },
    rich: gold >= A_FORTUNE && { gold },
    corked: potion !== undefined && { potion },
  };
  if (!battle) return { ...anywhere, misadventure: {} };
  const foe = chiefFoeOf(content, battle);
  const left = sumBy(battle.enemies, (enemy) => enemy.hp);
  const tell = content.tells.get(battle.deathblow?.tell ?? '')?.name;
  return {
    ...anywhere,
    nearly: left > 0 && left <= sumBy(battle.enemies, (enemy) => enemy.maxHp) * BARELY && { left },
    reaction: tell !== undefined && { tell },
    rival: battle.encounter === RIVAL_ENCOUNTER && { foe },
    'last-door': battle.tier === 'boss' && dungeonIndex > 0 && dungeonIndex === rules.dungeons.length - 1 && { foe },
  };
}

const mostOf = (counts: Iterable<[string, number]>): [string, number] =>
  [...counts].sort(([, one], [, other]) => other - one)[0] ?? ['', 0];

function ofTheWay({ cards, tells }: Content, run: RunState, { bestTurn, wrongFootings }: RunNotes): Observations {
  const [card, plays] = mostOf(withPlays(run.plays));
  const [tell, times] = mostOf(Object.entries(run.tellsCaught));
  return {
    favourite: plays >= MANY_PLAYS && { card: cards.get(card)?.name ?? card, plays },
    noticed: times >= MANY_NOTICES && { tell: tells.get(tell)?.name ?? tell, times },
    unnoticed: times === 0 && run.dungeonIndex > 0 && run.rules.enemiesRemember && {},
    'wrong-footing': wrongFootings >= MANY_WRONG_FOOTINGS && { times: wrongFootings },
    'great-turn': bestTurn && bestTurn.damage >= A_GREAT_TURN && { damage: bestTurn.damage, foe: bestTurn.against },
  };
}

/** What the clerk writes at the foot of a dossier: on how the run ended if that was notable, or else on how it went. */
export function remarkOn(content: Content, run: RunState, notes: RunNotes): string {
  const dice = new Dice(deriveStream(run.seed, 'remark'));
  for (const observations of [ofTheEnd(content, run), ofTheWay(content, run, notes)]) {
    const apt = Object.entries(observations).filter(([id, blanks]) => blanks && content.lines.has(`remark-${id}`));
    const [id, blanks] = dice.pick(apt) ?? [];
    if (blanks) return sayLine(content, dice, [`remark-${id}`], blanks);
  }
  return sayLine(content, dice, [`remark-${run.ending?.outcome ?? 'abandoned'}`]);
}
