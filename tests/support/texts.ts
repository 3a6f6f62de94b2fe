/** Each text by its dotted key. */
export function flatTexts(texts: object, prefix = ""): Map<string, string> {
  return new Map(
    Object.entries(texts).flatMap(([name, value]) =>
      typeof value === "string" ? [[prefix + name, value]] : [...flatTexts(value ?? {}, `${prefix}${name}.`)],
    ),
  );
}
