/** A record in the visitor's language. `untranslated` names the fields that fell back on Turkish, if any did. */
export type Translated<Fields> = Fields & { untranslated?: string[] };

/** For the `lang` of the element that shows a field. */
export function langOf<Fields>(record: Translated<Fields>, field: keyof Fields & string): "tr" | undefined {
  return record.untranslated?.includes(field) ? "tr" : undefined;
}
