// The top of a battle: the hero, the droids and the enemies, as figures or as a table.
import { type EnemyView, lookUp, sum } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import type { Rect, Size } from '../hooks/use-size.ts';
import { flow } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { widest } from '../theme/text.ts';
import { artFor } from '../widgets/art.ts';
import { type Claim, divide, shareEvenly } from '../widgets/regions.ts';
import { figureRows, figureWidths, type Slot } from './enemy-figure.ts';
import type { MemoryShape } from './memory-panel.ts';
import { type RosterColumns, rosterColumns, rosterRows } from './roster.ts';
import { DROID_ROWS, droidPhrase, droidSpot, heroOf, squadWidth } from './squad.ts';

export interface Stage {
  /** All that lies between the ceiling and the ground. */
  readonly field: Rect;
  /** What the figures leave free, for the scenery. */
  readonly sky: Rect | null;
  readonly hero: (Rect & { readonly art: readonly string[] }) | null;
  /** The droids' column, or else the line that lists them. */
  readonly squad: Rect & { readonly hasPictures: boolean };
  readonly slots: readonly Slot[];
  /** Set when the enemies are rows of a table. */
  readonly roster: RosterColumns | null;
  readonly memory: Rect & { readonly shape: MemoryShape };
}

/** Who has their large picture, or "none" for no pictures at all. */
export type Pictures = 'large' | 'largeBoss' | 'small' | 'none';

/** One way to draw a battle. */
export interface Form {
  readonly pictures: Pictures;
  /** How much of the window's width the memory takes as a box, or null for a band. */
  readonly boxShare: number | null;
  readonly hasFaces: boolean;
}

const NARROWEST_BOX = 28;
const NARROWEST_ROSTER = 72;
const WIDEST_FIGURE = 44;
/** Kept around a large picture whether or not they are used, so that one more status does not shrink it. */
const ROWS_AROUND_LARGE_ART = 5;

const boxWidth = ({ columns }: Size, share: number): number =>
  Math.max(NARROWEST_BOX, Math.round(Math.min(columns, 190) * share));

/** The top of the screen, measured but not yet given its rows. */
export interface Draft {
  readonly field: Claim;
  /** How many rows the droids need, if they have no column. */
  readonly droidRows: number;
  readonly box: Rect | null;
  place(field: Rect): Pick<Stage, 'sky' | 'hero' | 'slots' | 'roster'> & { readonly squad: Rect | null };
}

function droidRowsOf({ content, battle }: Situation, paint: Paint, width: number): number {
  return flow(
    battle.droids.map((droid) => droidPhrase(content, paint, droid, false)),
    width - 2,
  ).length;
}

function artOf({ content }: Situation, { id }: EnemyView, pictures: Pictures): readonly string[] {
  const { art, largeArt = art, tier } = lookUp(content.enemies, id);
  return pictures === 'large' || (pictures === 'largeBoss' && tier === 'boss') ? largeArt : art;
}

function draftFigures(situation: Situation, paint: Paint, body: Rect, size: Size, form: Form): Draft | null {
  const { content, battle } = situation;
  const { enemies, droids } = battle;
  const arts = enemies.map((enemy) => artOf(situation, enemy, form.pictures));
  const tallest = Math.max(...arts.map((art) => art.length));
  const isLarge = form.pictures !== 'small';
  if (isLarge && enemies.every((enemy, place) => arts[place] === artOf(situation, enemy, 'small'))) return null;

  const widths = enemies.map((enemy, place) => figureWidths(situation, paint, enemy, arts[place] ?? []));
  const least = sum(widths.map((it) => it.least));
  const character = heroOf(situation);
  const heroArt = isLarge ? artFor(character, Infinity, tallest) : character.art;
  const columns = divide(
    body,
    'columns',
    {
      hero: { art: size.columns >= 140 ? widest(heroArt) + 3 : undefined },
      squad: { art: Math.max(squadWidth(content, droids), size.columns < 140 ? widest(heroArt) + 2 : 0) },
      edge: { frames: 1 },
      line: { needs: least, flavour: sum(widths.map((it) => it.easy)) - least, grows: Infinity },
      box: form.boxShare ? { needs: NARROWEST_BOX, information: boxWidth(size, form.boxShare) - NARROWEST_BOX } : {},
    },
    ['squad'],
  );
  const { line, box } = columns;
  if (line.shortBy > 0 || (form.boxShare && box.width < NARROWEST_BOX)) return null;

  // The hero and the droids matter more than large pictures of anyone but a boss.
  if (form.pictures === 'large' && !columns.squad.has.art) return null;

  const toEase = shareEvenly(
    line.width - least,
    widths.map((it) => it.easy - it.least),
  );
  const eased = widths.map((it, place) => it.least + (toEase[place] ?? 0));
  const toSpare = shareEvenly(
    line.width - sum(eased),
    eased.map((width) => Math.max(4, WIDEST_FIGURE - width)),
  );
  const slotWidths = eased.map((width, place) => width + (toSpare[place] ?? 0));
  const left = line.x + Math.floor((line.width - sum(slotWidths)) / 2);

  const rows = enemies.map((enemy, place) => figureRows(situation, paint, enemy, slotWidths[place] ?? 0));
  const nameRows = Math.max(...rows.map(({ name }) => name));
  const heldRows = Math.max(1, ...rows.map(({ held }) => held));
  const belowRows = nameRows + 1 + heldRows;
  const figures = belowRows + Math.max(...rows.map(({ intent }, place) => intent + (arts[place]?.length ?? 0)));
  const hasSquad = columns.squad.has.art;
  return {
    field: {
      needs: Math.max(
        figures,
        isLarge ? tallest + ROWS_AROUND_LARGE_ART : 0,
        hasSquad ? droids.length * DROID_ROWS : 0,
      ),
    },
    droidRows: hasSquad ? 0 : droidRowsOf(situation, paint, body.width),
    box: form.boxShare ? box : null,
    place(field) {
      // Two more rows than a figure needs give it its move's name and some air. The rest is sky.
      const { sky, floor } = divide({ ...field, width: line.x + line.width }, 'rows', {
        sky: { grows: Infinity },
        floor: { needs: Math.max(figures + 3, tallest + 8, hasSquad ? 3 * (DROID_ROWS + 1) : 0) },
      });
      const { y, height } = floor;
      const squad = hasSquad ? { ...columns.squad, y, height } : null;
      // With no column of their own, the hero stands above the droids, and gives way to them.
      const isApart = columns.hero.has.art;
      const feet =
        squad && !isApart && droids.length > 0
          ? droidSpot(squad, droids.length - 1, battle.droidSlots).y - 1
          : y + height - belowRows;
      const art = [heroArt, character.art].find((it) => feet - it.length >= y && widest(it) <= line.x - 2);
      return {
        sky,
        squad,
        hero:
          art?.length && (isApart || squad)
            ? { x: 2, y: feet - art.length, width: widest(art), height: art.length, art }
            : null,
        roster: null,
        slots: enemies.map(({ uid }, place) => ({
          uid,
          x: left + sum(slotWidths.slice(0, place)),
          y,
          width: slotWidths[place] ?? 0,
          height,
          art: arts[place] ?? [],
          nameRows,
          heldRows,
        })),
      };
    },
  };
}

function draftRoster(situation: Situation, paint: Paint, body: Rect, size: Size, { boxShare }: Form): Draft | null {
  const { enemies } = situation.battle;
  const { table, box } = divide(body, 'columns', {
    table: { needs: NARROWEST_ROSTER, grows: Infinity },
    box: boxShare ? { needs: boxWidth(size, boxShare) } : {},
  });
  if (box.shortBy > 0) return null;
  const roster = rosterColumns(situation, table.width - 1);
  const rows = enemies.map((enemy) => rosterRows(situation, paint, enemy, roster));
  const [names = 0, tight = 0, neat = 0] = (['name', 'tight', 'neat'] as const).map((kind) =>
    sum(rows.map((it) => it[kind])),
  );
  return {
    field: { needs: names, information: tight - names, flavour: neat - tight },
    droidRows: droidRowsOf(situation, paint, body.width),
    box: boxShare ? box : null,
    place(field) {
      const air = field.height - neat >= enemies.length ? 1 : 0;
      const wants = rows.map((it) => (field.height < neat ? it.tight : it.neat + air) - it.name);
      const heights = shareEvenly(field.height - names, wants).map((more, place) => more + (rows[place]?.name ?? 0));
      const top = field.y + Math.floor((field.height - sum(heights) + air) / 2);
      const slots = enemies.map(({ uid }, place) => {
        const rect = { ...table, y: top + sum(heights.slice(0, place)), height: heights[place] ?? 0 };
        return { ...rect, uid, art: [], nameRows: 0, heldRows: 0 };
      });
      return { sky: null, hero: null, squad: null, roster, slots };
    },
  };
}

/** Null if the window is too narrow for that form. */
export const draftStage = (situation: Situation, paint: Paint, body: Rect, size: Size, form: Form): Draft | null =>
  (form.pictures === 'none' ? draftRoster : draftFigures)(situation, paint, body, size, form);
