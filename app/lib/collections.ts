/** Groups rows by their parent's id, so that a child table takes one query instead of one per parent. */
export function groupBy<Row, Key = number>(rows: Row[], keyOf: (row: Row) => Key): (key: Key) => Row[] {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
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
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
