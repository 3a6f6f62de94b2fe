/**
 * A copy of `blank` with each field taken from the last source that has it. For records that are made by the
 * thousand: copies of one object share their layout, while one built by spreading takes several times the memory.
 */
export function filled<Shape extends object>(blank: Shape, ...sources: Partial<NoInfer<Shape>>[]): Shape {
  const copy = { ...blank };
  for (const source of sources) {
    for (const field in blank) {
      const value = source[field];
      if (value !== undefined) copy[field] = value;
    }
  }
  return copy;
}

/** A blank to copy by the thousand. `JSON.parse` lays it out as compactly as a literal; `fromEntries` alone does not. */
export function blankFrom(entries: [string, unknown][]): unknown {
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
}
