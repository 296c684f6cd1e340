// A scene here is a declared moment of the game. The content kind `scenes` is another thing: the pictures of rooms.
import * as z from 'zod';
import { ART_KINDS } from '../../components/app-props.ts';
import { HAND_LIMIT, id, LINE_LIMIT, line, MAX_NUMBER, tell, WOUNDS, whole } from '../../engine/index.ts';
import { SCREENS } from './screens.ts';

const MOST_IDS = 500;
const LATEST_TURN = 100;

const ids = (most = MOST_IDS): z.ZodArray<typeof id> => z.array(id).max(most);
const cards = (most = MOST_IDS): z.ZodArray<z.ZodString> => z.array(line(82).trim()).max(most);
const allOr = z.union([z.literal('all'), ids()]);
const marks = z.record(tell, whole(0, 99));

const fighter = {
  hp: whole(1),
  block: whole(0),
  armour: whole(0),
  statuses: z.record(id, whole(-MAX_NUMBER)),
};

const rival = z
  .strictObject({
    name: line(40).min(1),
    epithet: line(40),
    dungeon: id,
    rank: whole(1, 3),
    habit: tell,
    relic: id,
    cards: z.array(id).max(3),
    manner: id,
    scar: z.enum(WOUNDS),
  })
  .partial()
  .extend({ enemy: id });

export const sceneSchema = z
  .strictObject({
    seed: line(100).trim().min(1),
    date: z.iso.date('write a date as in 2030-01-31'),
    keys: z.array(z.union([z.string(), whole(0, 9)])).max(MOST_IDS),
    toast: id,

    achievements: allOr,
    compendium: allOr,
    history: z.array(z.enum(['victory', 'defeat'])).max(20),
    rivals: z.array(rival).min(1).max(3),
    deeds: ids(),

    mode: id,
    character: id,
    notoriety: whole(0),
    twists: ids(100),
    deck: cards(),
    relics: ids(),
    maxHp: whole(1),
    gold: whole(0),
    potions: ids(),
    file: z.strictObject({ marks, known: z.array(tell), perks: ids(), cover: tell }).partial(),
    dungeon: id,
    witnesses: z.array(z.strictObject({ enemy: id, tell })).max(LINE_LIMIT),
    evidence: z.strictObject({ cards: cards(5).min(1), damage: whole(1) }),
    floor: whole(0),
    gossip: tell,
    story: z.enum(['first', 'repeat']),

    fight: ids(LINE_LIMIT).min(1),
    tier: z.enum(['normal', 'elite', 'boss', 'rival']),
    turn: whole(1, LATEST_TURN),
    energy: whole(0, 99),
    hand: cards(HAND_LIMIT),
    discard: cards(),
    droids: ids(),
    tells: z.array(tell).max(MOST_IDS),
    enemies: z.array(z.strictObject({ ...fighter, stage: whole(1) }).partial()).max(LINE_LIMIT),
    ...fighter,

    event: id,
    cards: ids(5).min(1),
    stamp: id,
    pick: z.enum(['upgrade', 'remove', 'duplicate']),

    kind: z.enum(ART_KINDS),
    ids: ids(),
  })
  .partial()
  .extend({ screen: z.enum(SCREENS) });

export type CheckedScene = z.infer<typeof sceneSchema>;
