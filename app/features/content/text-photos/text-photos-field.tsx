import { useField } from "@conform-to/react";
import type { ReactNode } from "react";
import { valueList } from "~/lib/forms";
import { paragraphsOf } from "~/lib/paragraphs";
import { splitImageValue } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { FormSection } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { useHydrated } from "~/ui/use-hydrated";
import { TEXT_PHOTOS } from "./text-photo";

const LEAST_PLACES = 10;

interface Props {
  /** The name of the field that holds the text. */
  textName: string;
  hint: string;
  /** Where a photo goes unless it is placed. */
  unplaced: string;
  /** The first photo is the cover. */
  hasCover?: boolean;
}

export function TextPhotosField({ textName, hint, unplaced, hasCover = false }: Props): ReactNode {
  const [text] = useField(textName);
  const [photos] = useField(TEXT_PHOTOS.name);
  const paragraphs = paragraphsOf(valueList(text.value)[0] ?? "");
  const chosen = valueList(photos.value).map((value) => Number(splitImageValue(value).choice));
  // Without JavaScript the list cannot follow the typing, so it has some places to spare.
  const total = Math.min(500, Math.max(paragraphs.length, useHydrated() ? 0 : LEAST_PLACES, ...chosen));
  const options = Array.from({ length: total }, (_, at) => {
    const start = excerpt(paragraphs[at]?.text.replace(/^[#>*\s-]+/, "") ?? "", 30);
    return {
      value: String(at + 1),
      label: [t("admin:textPhotos.after", { number: at + 1 }), start].filter(Boolean).join(": "),
    };
  });
  const label = t("admin:textPhotos.title");
  return (
    <FormSection title={label}>
      <p className="text-caption text-muted">{hint}</p>
      <ImageField
        definition={TEXT_PHOTOS}
        label={label}
        choice={{ label: t("admin:textPhotos.place"), none: unplaced, options }}
        hasCover={hasCover}
      />
    </FormSection>
  );
}
