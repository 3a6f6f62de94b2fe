import type { ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { FieldNotes, useBoundField } from "~/ui/forms/fields";
import type { WaitingAddress } from "./queries.server";

export function WaitingList({ addresses }: { addresses: WaitingAddress[] }): ReactNode {
  return (
    <ul className="-my-2 divide-y">
      {addresses.map((each) => (
        <WaitingRow key={each.id} {...each} />
      ))}
    </ul>
  );
}

function WaitingRow({ id, address, hits, proposal }: WaitingAddress): ReactNode {
  const { field, initial, control } = useBoundField(`target_${id}`);
  const hint =
    proposal &&
    t(proposal.isSure ? "admin:redirects.sure" : "admin:redirects.guess", { name: proposal.name });
  return (
    <li className="grid gap-x-6 gap-y-1.5 py-3 md:grid-cols-2">
      <div className="min-w-0 text-sm">
        <label htmlFor={control.id} className="font-medium wrap-anywhere">
          {address}
        </label>
        <p className="flex flex-wrap items-center gap-x-3 text-caption text-muted">
          {hits > 0 ? t("admin:redirects.hits", { total: formatNumber(hits) }) : t("admin:redirects.listed")}
          <button
            name="ignore"
            value={id}
            aria-label={`${t("admin:redirects.ignore")}: ${address}`}
            className="link min-h-6"
          >
            {t("admin:redirects.ignore")}
          </button>
        </p>
      </div>
      <div className="min-w-0">
        <input
          {...control}
          type="text"
          autoComplete="off"
          autoCapitalize="none"
          defaultValue={initial[0]}
          placeholder={t("admin:redirects.targetPlaceholder")}
          className="control"
        />
        <FieldNotes field={field} hint={hint} />
      </div>
    </li>
  );
}
