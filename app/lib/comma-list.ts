import { cleanLine } from "./turkish-text";

/** Items are separated by commas; a backslash makes the comma or backslash after it literal. */
export function splitCommaList(text: string): string[] {
  const items = text.match(/(?:\\[,\\]|[^,])+/g) ?? [];
  return items.map((item) => cleanLine(item.replace(/\\([,\\])/g, "$1"))).filter(Boolean);
}

export function joinCommaList(items: string[]): string {
  return items.map((item) => item.replace(/[,\\]/g, "\\$&")).join(", ");
}
