export const MAX_AREAS = 50;
export const MAX_AREA_NAME_LENGTH = 60;
export const MAX_MULTIPLIER = 1000;

/** A room or a kind of room. Its lines furnish one of them. Names differ within a basket or a quote. */
export interface Area {
  name: string;
  multiplier: number;
}

export interface Placed {
  /** Blank outside any area. */
  area: string;
  /** Its area's, as `inAreas` sets it. */
  multiplier: number;
}

export interface Section<Line> extends Area {
  /** Each with its place among all the lines. */
  lines: { line: Line; index: number }[];
}

/** Gives each line its area's multiplier. A line whose area is gone is in none. */
export function inAreas<Line extends Pick<Placed, "area">>(lines: Line[], areas: Area[]): (Line & Placed)[] {
  const multipliers = new Map(areas.map(({ name, multiplier }) => [name, multiplier]));
  return lines.map((line) => {
    const multiplier = multipliers.get(line.area);
    return { ...line, area: multiplier ? line.area : "", multiplier: multiplier ?? 1 };
  });
}

/** The areas in their order, empty ones too, and then any lines outside them under a blank name. */
export function sectionsOf<Line extends Pick<Placed, "area">>(lines: Line[], areas: Area[]): Section<Line>[] {
  const sections = new Map(areas.map((area): [string, Section<Line>] => [area.name, { ...area, lines: [] }]));
  const rest: Section<Line> = { name: "", multiplier: 1, lines: [] };
  lines.forEach((line, index) => (sections.get(line.area) ?? rest).lines.push({ line, index }));
  return [...sections.values(), ...(rest.lines.length > 0 ? [rest] : [])];
}

/** As a document shows them: without the areas that have no lines. */
export function filledSections<Line extends Pick<Placed, "area">>(
  lines: Line[],
  areas: Area[],
): Section<Line>[] {
  return sectionsOf(lines, areas).filter((section) => section.lines.length > 0);
}
