import { useState, type ReactNode } from "react";
import { optionGroupsOf, parsePicks } from "~/features/sales/quotes/options";
import { lineLabel, settledLines, type Offer } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { t } from "~/locales/translate";
import { useBoundField } from "~/ui/forms/fields";
import { Select } from "~/ui/select";
import { useMoney } from "~/ui/use-money";

/** One list for each choice that the offer leaves to the buyer. */
export function PickFields({ offer }: { offer: Pick<Offer, "lines" | "areas" | "discount"> }): ReactNode {
  const money = useMoney();
  const { lines } = offer;
  const initial = parsePicks(useBoundField("picks").initial);
  const [picks, setPicks] = useState(initial);
  const choices = optionGroupsOf(lines).flatMap((group) => {
    const head = lines[group[0]];
    if (!head || (head.role === "required" && group.length === 1)) return [];
    const options = group.flatMap((place) =>
      lines[place] ? { value: String(place), label: lineLabel({ ...lines[place], area: "" }) } : [],
    );
    const none = head.role === "required" ? [] : [{ value: "", label: t("admin:quotes.answer.notPicked") }];
    return { group, label: lineLabel(head), options: [...none, ...options] };
  });
  return (
    <fieldset className="min-w-0 space-y-3 rounded-lg border p-4">
      <legend className="px-1 text-sm font-semibold">{t("admin:quotes.answer.picks")}</legend>
      {choices.map(({ group, label, options }) => (
        <label key={group[0]} className="block">
          <span className="field-label wrap-anywhere">{label}</span>
          <Select
            name="picks"
            options={options}
            defaultValue={group.find((place) => initial.includes(place))}
            onChange={({ target }) =>
              setPicks([...picks.filter((place) => !group.includes(place)), ...parsePicks([target.value])])
            }
          />
        </label>
      ))}
      <output className="block text-sm font-semibold noscript:hidden">
        {t("admin:quotes.answer.pickedTotal", {
          total: money(totalsOf(settledLines(offer, picks), offer.discount).totalKurus),
        })}
      </output>
    </fieldset>
  );
}
