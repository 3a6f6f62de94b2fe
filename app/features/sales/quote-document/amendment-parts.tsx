import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import type { AmendmentView } from "./amendment.server";
import type { Detail } from "./document";

const SHOWN_DIFFERENCES = 5;

export function AmendmentTotals({ amendment }: { amendment: AmendmentView }): ReactNode {
  return (
    <dl className="mt-3 space-y-1 rounded-lg bg-wash p-3 text-sm">
      {amendment.totals.map(({ label, value }) => (
        <div key={label} className="flex flex-wrap justify-between gap-x-4">
          <dt>{label}</dt>
          <dd className="font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function AmendmentDifferences({ amendment }: { amendment: AmendmentView }): ReactNode {
  const { differences } = amendment;
  const rest = differences.slice(SHOWN_DIFFERENCES);
  if (differences.length === 0) return null;
  return (
    <section className="mt-4 text-sm">
      <h2 className="font-semibold">{t("offer:amendment.differences")}</h2>
      <DifferenceList differences={differences.slice(0, SHOWN_DIFFERENCES)} />
      {rest.length > 0 && (
        <details>
          <summary className="cursor-pointer py-3 text-accent">
            {t("offer:amendment.more", { number: rest.length })}
          </summary>
          <DifferenceList differences={rest} />
        </details>
      )}
    </section>
  );
}

function DifferenceList({ differences }: { differences: Detail[] }): ReactNode {
  return (
    <dl className="wrap-anywhere">
      {differences.map(({ label, value }, index) => (
        <div key={index} className="mt-2 border-t pt-2">
          <dt>{label}</dt>
          <dd className="whitespace-pre-line text-muted">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** On the page of the order in force. */
export function AmendmentNotice({ amendment }: { amendment: AmendmentView }): ReactNode {
  return (
    <div className="card p-5 print:hidden">
      <p className="font-semibold">{amendment.notice}</p>
      <AmendmentTotals amendment={amendment} />
      <ButtonLink to={amendment.other.to} variant="secondary" className="mt-4 w-full">
        {amendment.other.label}
      </ButtonLink>
    </div>
  );
}
