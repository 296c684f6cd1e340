// Copies of exactly the right size. A spread, or a slice and a push, allocates twice, and the piles change with every card.

export function appended<Item>(items: readonly Item[], item: Item): Item[] {
  const copy = new Array<Item>(items.length + 1);
  for (let place = 0; place < items.length; place++) copy[place] = items[place] as Item;
  copy[items.length] = item;
  return copy;
}

/** The item must be in the list. */
export function without<Item>(items: readonly Item[], item: Item): Item[] {
  const copy = new Array<Item>(items.length - 1);
  let skipped = 0;
  for (let place = 0; place < copy.length; place++) {
    if (items[place] === item) skipped = 1;
    copy[place] = items[place + skipped] as Item;
  }
  return copy;
}

/** Reverses the end of a list in place. */
export function reverseFrom<Item>(items: Item[], start: number): void {
  for (let low = start, high = items.length - 1; low < high; low++, high--) {
    const held = items[low] as Item;
    items[low] = items[high] as Item;
    items[high] = held;
  }
}

/** As `find` would, with no function to allocate. */
export function withUid<Item extends { readonly uid: number }>(items: readonly Item[], uid: number): Item | undefined {
  for (const item of items) if (item.uid === uid) return item;
  return undefined;
}
