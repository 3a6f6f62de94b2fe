import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { SIGNS } from "~/lib/currency";
import { formatDateTime } from "~/lib/dates";
import { formatRate } from "~/lib/exchange";
import { href } from "~/lib/href";
import { withSign } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { PostButton } from "~/ui/panel/post-button";
import { DialogLink } from "~/ui/route-dialog";
import type { RateSummary } from "./queries.server";
import { roundingText } from "./rate";

export function RateCard({ currency, history, products, bankValue }: RateSummary): ReactNode {
  const [rate, before] = history;
  const canEdit = useCanEdit();
  const path = href("/admin/rates/:currency", { currency });
  const name = t(`admin:rates.names.${currency}`);
  return (
    <section aria-label={name} className="card flex flex-col gap-4 p-4 sm:p-6">
      <div>
        <h2 className="font-semibold">{withSign(name, currency)}</h2>
        {rate ? (
          <>
            <p className="heading mt-2 text-[2rem] leading-tight">{SIGNS.TRY + formatRate(rate.value)}</p>
            <p className="mt-1 text-caption text-muted">
              {t("admin:rates.products", { total: formatNumber(products) })} · {roundingText(rate.stepKurus)}
            </p>
          </>
        ) : (
          <p className="mt-2 text-sm text-muted">{t("admin:rates.none")}</p>
        )}
        {bankValue !== null && (
          <p className="mt-3 text-sm">
            {t("admin:rates.bank.value", { rate: formatRate(bankValue) })}{" "}
            {canEdit && bankValue !== rate?.value && (
              <Link
                to={`${path}?${new URLSearchParams({ value: formatRate(bankValue), rounding: String(Math.floor((rate?.stepKurus ?? 0) / 100)) })}`}
                className="link"
              >
                {t("admin:rates.bank.use")}
              </Link>
            )}
          </p>
        )}
      </div>
      {before && (
        <table className="text-caption text-muted tabular-nums">
          <caption className="sr-only">{t("admin:rates.history")}</caption>
          <tbody>
            {history.map(({ id, at, value }) => (
              <tr key={id} className="border-t *:py-1.5">
                <td>{formatDateTime(at)}</td>
                <td className="text-right">{formatRate(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {canEdit && (
        <div className="mt-auto flex flex-wrap items-center gap-x-4 gap-y-1">
          <ButtonLink to={path} variant={rate ? "primary" : "secondary"}>
            {t(rate ? "admin:rates.change" : "admin:rates.add")}
          </ButtonLink>
          {rate && before && (
            <PostButton
              action={href("/admin/rates/:currency/undo", { currency })}
              name="id"
              value={rate.id}
              className="link min-h-11 text-sm"
            >
              {t("admin:rates.undo", { rate: formatRate(before.value) })}
            </PostButton>
          )}
          {rate && products === 0 && (
            <DialogLink
              to={href("/admin/rates/:currency/delete", { currency })}
              className="link py-3 text-sm"
            >
              {t("admin:rates.remove")}
            </DialogLink>
          )}
        </div>
      )}
    </section>
  );
}
