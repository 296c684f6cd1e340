export type Cell = string | number | undefined;

/** Content is text, and must not be taken for Markdown. */
export const plain = (text: string): string => text.replace(/[\\`*_<>[\]|]/g, '\\$&');

export const code = (text: string): string => `\`${text}\``;

export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const line = (cells: readonly Cell[]): string => `| ${cells.map((cell) => cell ?? '').join(' | ')} |`;
  return [line(headings), line(headings.map(() => '---')), ...rows.map(line)].join('\n');
}

/** A heading and its table for each group, in the order that the groups first appear. */
export function tablesBy<Item>(
  items: Iterable<Item>,
  groupOf: (item: Item) => string,
  headings: readonly string[],
  rowOf: (item: Item) => readonly Cell[],
): string {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(groupOf(item), [...(groups.get(groupOf(item)) ?? []), item]);
  return [...groups].map(([group, members]) => `## ${group}\n\n${table(headings, members.map(rowOf))}`).join('\n\n');
}
