import { useState, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { Select } from "~/ui/select";
import type { Choice } from "./products.server";
import { inputName, type TypedLine } from "./typed-lines";

interface Props {
  line: TypedLine;
  choices: Choice[];
  onChoose: (key: number, to: Pick<TypedLine, "finish" | "photoId">) => void;
}

/** The finish that the line came with stays on offer, even if the product has lost it. */
export function FinishSelect({ line, choices, onChoose }: Props): ReactNode {
  const [first] = useState(line);
  const offered = choices.map((choice) => choice.line);
  const options = offered.some(({ finish }) => finish === first.finish) ? offered : [first, ...offered];
  return (
    <Select
      name={inputName("finish", line.key)}
      aria-label={t("admin:quotes.line.finish")}
      defaultValue={line.finish}
      options={options.map(({ finish }) => ({
        value: finish,
        label: finish || t("admin:quotes.line.noFinish"),
      }))}
      onChange={({ target }) => onChoose(line.key, options[target.selectedIndex] ?? first)}
      className="col-span-full md:col-span-1"
    />
  );
}
