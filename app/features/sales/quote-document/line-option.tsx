import "~/locales/offer-texts.client";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import type { LineOption } from "./document";

export function OptionLabel({ option }: { option: LineOption }): ReactNode {
  return (
    <p className="mb-1.5 text-caption wrap-anywhere">
      <span className="font-semibold text-accent">{option.label}</span>{" "}
      <span className={clsx("whitespace-nowrap", option.isCounted ? "text-success" : "text-muted")}>
        · {option.state}
      </span>
    </p>
  );
}

interface Props {
  option: LineOption;
  place: number;
  /** Tells this line's control from the others for a screen reader. */
  subject: string;
  isGroupEmpty: boolean;
}

export function OptionControl({ option, place, subject, isGroupEmpty }: Props): ReactNode {
  const { group, isAlone, isCounted, offersNone } = option;
  const anchor = `option-${place + 1}`;
  const control = (value: string, isChecked: boolean, label: string): ReactNode => (
    <label className="inline-flex min-h-11 cursor-pointer items-center gap-2.5 rounded-lg border border-field bg-surface px-3 font-medium has-checked:border-accent">
      <input
        type={isAlone ? "checkbox" : "radio"}
        name={isAlone ? "picks" : `picks-${group}`}
        value={value}
        defaultChecked={isChecked}
        aria-label={`${label}: ${subject}`}
        className="size-4.5 shrink-0 accent-accent"
      />
      {label}
    </label>
  );
  return (
    <div id={anchor} className="mt-2.5 flex scroll-mt-[50vh] flex-wrap gap-2 print:hidden">
      {control(String(place), isCounted, t(`offer:picks.${isAlone ? "add" : "choose"}`))}
      {offersNone && control("", isGroupEmpty, t("offer:picks.none"))}
      <button
        formAction={`#${anchor}`}
        aria-label={`${t("site:basket.update")}: ${subject}`}
        className="link min-h-11 px-1 scripted:hidden"
      >
        {t("site:basket.update")}
      </button>
    </div>
  );
}
