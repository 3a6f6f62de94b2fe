import type { ReactNode } from "react";
import { FinishChoices } from "~/features/catalogue/product-admin/finish-choices";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Thumbnail } from "~/ui/picture";
import { KEEP_PHOTO } from "./form-values";
import { isIn, type Choices, type Grid } from "./grid";
import { StepButton } from "./step-button";

interface Props {
  grid: Grid;
  choices: Choices;
  pictures: Picture[];
}

export function PickerFields({ grid: { axes, rows, picker }, choices, pictures }: Props): ReactNode {
  if (!picker) return null;
  const { scope, finishIds, photo } = picker;
  const label = scope.split(".").flatMap((place, axis) => axes[axis]?.values[Number(place)]?.text ?? []);
  const total = rows.filter((row) => isIn(scope, row)).length;
  const anchor = scope.includes("*") ? "grid" : `choices-${scope}`;
  const choice = (value: string, children: ReactNode): ReactNode => (
    <label key={value} className="chip cursor-pointer rounded-lg px-3 py-1.5 has-checked:border-ink">
      <input
        type="radio"
        name="picker_photo"
        value={value}
        defaultChecked={value === (photo ?? KEEP_PHOTO)}
      />
      {children}
    </label>
  );
  return (
    <section
      id="picker"
      tabIndex={-1}
      aria-labelledby="picker-title"
      className="space-y-4 rounded-xl border border-accent p-3 sm:p-4"
    >
      <input type="hidden" name="picker_scope" value={scope} />
      <div>
        <h3 id="picker-title" className="font-semibold">
          {`${t("admin:variants.picker.title")}: ${label.join(" · ")}`}
        </h3>
        <p className="text-caption text-muted">
          {total > 1 && `${t("admin:variants.picker.scope", { total })} `}
          {choices.finishes.length > 0 && t("admin:variants.picker.hint")}
        </p>
      </div>
      <FinishChoices
        finishes={choices.finishes}
        initial={finishIds.map(String)}
        input={{ name: "picker_finishes" }}
        unfolded
      />
      {(pictures.length > 0 || photo === null) && (
        <fieldset className="min-w-0">
          <legend className="mb-1.5 text-caption text-muted">{t("admin:variants.picker.photo")}</legend>
          <div className="flex flex-wrap gap-2">
            {photo === null && choice(KEEP_PHOTO, t("admin:variants.picker.keepPhoto"))}
            {choice("", t("admin:variants.picker.noPhoto"))}
            {pictures.map((picture, index) =>
              choice(
                picture.id,
                <>
                  <Thumbnail picture={picture} />
                  {t("admin:variants.picker.photoNumber", { number: index + 1 })}
                </>,
              ),
            )}
          </div>
        </fieldset>
      )}
      <div className="flex gap-3 max-sm:*:flex-1">
        <StepButton step="apply" anchor={anchor} className={buttonClass()}>
          {t("admin:variants.picker.apply")}
        </StepButton>
        <StepButton step="close-picker" anchor={anchor} className={buttonClass("secondary")}>
          {t("cancel")}
        </StepButton>
      </div>
    </section>
  );
}
