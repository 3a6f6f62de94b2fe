import { foldedWords } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { NEUTRAL_SWATCH } from "./finish";

/** By the colour or wood in the name, as in "Mat Siyah". A name with two of them, or none, is neutral. */
export function swatchFor(finishName: string): string {
  const name = spaced(finishName);
  const found = t("sheet:swatches")
    .split(",")
    .map((item) => item.split("|"))
    .map(([colour = "", swatch]) => ({ words: spaced(colour), swatch }))
    .filter(({ words }) => name.includes(words));
  // "Açık Gri" holds "Gri", and is still one colour.
  const [first, second] = found.filter(
    (one) => !found.some((other) => other !== one && other.words.includes(one.words)),
  );
  return (!second && first?.swatch) || NEUTRAL_SWATCH;
}

function spaced(text: string): string {
  return ` ${foldedWords(text).join(" ")} `;
}
