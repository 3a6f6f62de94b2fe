import { foldedWords, foldText } from "~/lib/turkish-text";
import type { SelectOption } from "~/ui/select";

/** A longer list is searched. */
export const FEW_CHOICES = 60;

export interface Choice extends SelectOption {
  /** What tells it from its namesakes, written before the label. */
  prefix: string;
  /** The values of the choices above it. */
  parents: string[];
}

export function optionOf({ value, prefix, label }: Choice): SelectOption {
  return { value, label: prefix + label };
}

export function matching(choices: Choice[], search: string): Choice[] {
  const words = foldedWords(search);
  if (words.length === 0) return choices;
  return choices.filter(({ prefix, label }) => {
    const text = foldText(prefix + label);
    return words.every((word) => text.includes(word));
  });
}
