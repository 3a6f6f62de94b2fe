import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Select } from "~/ui/select";
import type { Choice } from "./products.server";
import { splitFinish } from "./typed-lines";

interface Props {
  name: string;
  initial: string;
  choices: Choice[];
}

/** The finish that the line came with stays on offer, with its photo, even if the product has lost it. */
export function FinishSelect({ name, initial, choices }: Props): ReactNode {
  const first = splitFinish(initial).finish;
  const offered = choices.map(({ finish, line }) => (finish === first ? initial : line.finish));
  return (
    <Select
      name={name}
      aria-label={t("admin:quotes.line.finish")}
      defaultValue={initial}
      options={(offered.includes(initial) ? offered : [initial, ...offered]).map((value) => ({
        value,
        label: splitFinish(value).finish || t("admin:quotes.line.noFinish"),
      }))}
      className="col-span-full md:col-span-1"
    />
  );
}
