export function parseId(text: string | null | undefined): number | null {
  return text && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : null;
}

/** A text may hold several, with commas between them. */
export function parseIds(texts: string[]): number[] {
  return [
    ...new Set(
      splitIds(texts)
        .map(parseId)
        .filter((id) => id !== null),
    ),
  ];
}

export function splitIds(texts: string[]): string[] {
  return texts.flatMap((text) => text.split(","));
}
