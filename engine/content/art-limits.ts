export interface ArtLimit {
  readonly columns: number;
  readonly rows: number;
}

/** The room that screens keep for art: `art` at 80x24, and `largeArt` in a large window. */
export const ART_LIMITS = {
  enemy: { art: { columns: 12, rows: 5 }, largeArt: { columns: 22, rows: 10 } },
  character: { art: { columns: 12, rows: 5 }, largeArt: { columns: 22, rows: 10 } },
  boss: { art: { columns: 22, rows: 5 }, largeArt: { columns: 40, rows: 12 } },
  event: { art: { columns: 24, rows: 9 }, largeArt: { columns: 44, rows: 14 } },
  scene: { art: { columns: 24, rows: 9 }, largeArt: { columns: 44, rows: 14 } },
  card: { art: { columns: 12, rows: 4 } },
  icon: { art: { columns: 7, rows: 3 } },
  droid: { art: { columns: 5, rows: 3 } },
  logo: { art: { columns: 78, rows: 7 }, largeArt: { columns: 80, rows: 14 } },
} as const;
