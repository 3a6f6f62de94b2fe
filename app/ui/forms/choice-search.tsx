import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { t } from "~/locales/translate";

/** Narrows a list of choices. Typing in it neither edits nor submits the form around it. */
export function ChoiceSearch({
  onSearch,
  className,
  ...input
}: ComponentProps<"input"> & { onSearch: (text: string) => void }): ReactNode {
  return (
    <input
      type="text"
      inputMode="search"
      autoComplete="off"
      aria-label={t("admin:choices.search")}
      placeholder={t("admin:choices.search")}
      maxLength={MAX_SEARCH_LENGTH}
      className={clsx("control", className)}
      onInput={(event) => event.stopPropagation()}
      onChange={(event) => {
        event.stopPropagation();
        onSearch(event.target.value);
      }}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      {...input}
    />
  );
}
