import "~/locales/offer-texts.client";
import { clsx } from "clsx";
import { Check, Copy, Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Detail } from "~/features/sales/quote-document/document";
import { StageBar } from "~/features/sales/quotes/stage-bar";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { useCopy } from "~/ui/use-copy";
import type { OrderView, Transfer } from "./order-view.server";

export function OrderProgress({ order: { stages, date } }: { order: OrderView }): ReactNode {
  return (
    <>
      {stages.length > 0 && <StageBar label={t("offer:order.stages")} steps={stages} className="mt-4" />}
      {date && <Rows details={[date]} className="mt-3 font-medium" />}
    </>
  );
}

export function PaymentCard({ token, order: { account } }: { token: string; order: OrderView }): ReactNode {
  if (!account) return null;
  const { next, sums, payments, transfer } = account;
  return (
    <section className="card space-y-4 p-5 print:hidden">
      {next ? (
        <div>
          <h2 className="text-sm text-muted">{next.label}</h2>
          <p className="heading mt-1 text-3xl">{next.value}</p>
          <p className="mt-1 text-caption text-muted">{next.when}</p>
        </div>
      ) : (
        <h2 className="heading text-xl">{t("offer:order.paid")}</h2>
      )}
      {transfer && <TransferRows {...transfer} />}
      {next && (
        <p className="text-caption text-muted">
          {t(`offer:order.${transfer ? "transferHint" : "noAccount"}`)}
        </p>
      )}
      <Rows details={sums} className="border-t pt-3 *:last:font-semibold" />
      {payments.length > 0 && <Rows details={payments} className="border-t pt-3 text-muted" />}
      <a href={href("/quotes/:token/proforma", { token })} className={buttonClass("secondary", "w-full")}>
        <Download size={18} />
        {t("offer:order.proforma")}
      </a>
    </section>
  );
}

function Rows({ details, className }: { details: Detail[]; className: string }): ReactNode {
  return (
    <dl className={clsx("space-y-1.5 text-sm", className)}>
      {details.map(({ label, value }, place) => (
        <div key={place} className="flex justify-between gap-4">
          <dt>{label}</dt>
          <dd className="shrink-0 tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function TransferRows({ rows, warning }: Transfer): ReactNode {
  return (
    <div className="rounded-lg bg-wash py-1 pr-1 pl-3 text-sm">
      {warning && <p className="py-2 pr-2 font-medium text-accent">{warning}</p>}
      {rows.map((row) => (
        <TransferRow key={row.label} {...row} />
      ))}
    </div>
  );
}

function TransferRow({ label, value, copied }: Transfer["rows"][number]): ReactNode {
  const [isCopied, copy] = useCopy(copied);
  return (
    <div className="flex items-center justify-between py-1">
      <p className="min-w-0">
        <span className="block text-caption text-muted">
          {label} <span aria-live="polite">{isCopied && `· ${t("offer:order.copied")}`}</span>
        </span>
        <span className="block font-medium text-balance select-all">{value}</span>
      </p>
      <button
        type="button"
        aria-label={`${t("offer:order.copy")}: ${label}`}
        onClick={copy}
        className="icon-button text-accent noscript:hidden"
      >
        {isCopied ? <Check size={18} /> : <Copy size={18} />}
      </button>
    </div>
  );
}
