/** Groups rows by their parent's id, so that a child table takes one query instead of one per parent. */
export function groupBy<Row, Key = number>(rows: Row[], keyOf: (row: Row) => Key): (key: Key) => Row[] {
  const groups = grouped(rows, keyOf);
  return (key) => groups.get(key) ?? [];
}

export function oneOf<const Option extends string>(
  options: readonly Option[],
  value: unknown,
): Option | null {
  return options.find((option) => option === value) ?? null;
}

/** The items that share a key, in the order in which the keys first appear. */
export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  return [...grouped(items, keyOf).values()];
}

function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
