import type { Worksheet } from "./worksheet";

export const PICKER_ID = "picker";
export const SEARCH_ID = "picker-search";

export function lineId(index: number, part?: string): string {
  return part ? `line-${index}-${part}` : `line-${index}`;
}

export function areaId(index: number, part?: string): string {
  return part ? `area-${index}-${part}` : `area-${index}`;
}

/** A part of the open line, wherever a step has put it. */
export function inOpenLine(part: string): (sheet: Worksheet) => string {
  return ({ rows, open }) =>
    lineId(
      rows.findIndex(({ key }) => key === open),
      part,
    );
}
