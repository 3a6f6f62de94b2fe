export function parseId(text: string | null | undefined): number | null {
  return text && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : null;
}

export function parseIds(texts: string[]): number[] {
  return [...new Set(texts.map(parseId).filter((id) => id !== null))];
}
