import type { Tables } from "@database/tables";

/** An alternative replaces the nearest line above it in its area that is not one itself. */
export type Role = Tables["quoteLines"]["role"];

interface Offered {
  role: Role;
  area: string;
}

/** The places of each line and its alternatives, of which at most one is bought. */
export function optionGroupsOf(lines: Offered[]): [head: number, ...alternatives: number[]][] {
  const groups: [number, ...number[]][] = [];
  const lastIn = new Map<string, number[]>();
  lines.forEach(({ role, area }, index) => {
    if (role === "alternative" && lastIn.get(area)?.push(index)) return;
    const group: [number] = [index];
    groups.push(group);
    lastIn.set(area, group);
  });
  return groups;
}

/** For each line, the place of the one that is bought instead of it, if any. */
export function rivalsOf(lines: (Offered & { isLeftOut?: boolean })[]): (number | undefined)[] {
  const rivals: (number | undefined)[] = [];
  for (const group of optionGroupsOf(lines)) {
    const bought = group.find((index) => !lines[index]?.isLeftOut);
    for (const index of group) rivals[index] = index === bought ? undefined : bought;
  }
  return rivals;
}

/** Marks the lines that stay out of the total. `picks` are places of lines; of several in a group the first counts. */
export function withPicks<Line extends Offered>(
  lines: Line[],
  picks: number[] = [],
): (Line & { isLeftOut: boolean })[] {
  const picked = new Set(picks);
  const bought = new Set(
    optionGroupsOf(lines).flatMap(
      (group) =>
        group.find((index) => picked.has(index)) ?? (lines[group[0]]?.role === "required" ? group[0] : []),
    ),
  );
  return lines.map((line, index) => ({ ...line, isLeftOut: !bought.has(index) }));
}

export function hasOptions(lines: Offered[]): boolean {
  return lines.some(({ role }) => role !== "required");
}

/** A text may hold several places, with commas between them. Anything else in it is skipped. */
export function parsePicks(texts: string[]): number[] {
  return texts.flatMap((text) => text.split(",").filter((part) => /^\d{1,4}$/.test(part))).map(Number);
}

/** The picks that change what is bought, once each and in order. */
export function effectivePicks(lines: Offered[], picks: number[]): number[] {
  return withPicks(lines, picks).flatMap(({ role, isLeftOut }, index) =>
    role !== "required" && !isLeftOut ? index : [],
  );
}
