/** What joins names into a label. It keeps the joints, at the odd places. */
export const JOINTS = /( · |: |, | > | \| )/;

/** A text is known by its start, so that an excerpt of it is too. */
export function textStart(text: string): string {
  return text.slice(0, 40).split("\n", 1).join("");
}
