import type { ReactNode } from "react";
import { ButtonLink } from "~/ui/button";
import type { AmendmentView } from "./amendment.server";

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
