import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Form, Link, useNavigation } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { percentBetween } from "~/features/pricing/rates/rate";
import { listOffersBelowList, type OfferBelowList } from "~/features/sales/quote-admin/below-list.server";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { runRenewOffers } from "~/features/sales/quote-admin/tasks.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatterIn } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { isMailOn } from "~/platform/mail/account.server";
import { attempt, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/below-list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ offers: OfferBelowList[]; isMailOn: boolean }> {
  const { app } = panel(args);
  return { offers: await listOffersBelowList(app), isMailOn: await isMailOn(app) };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const renewals = fields.getAll("offer").map((value) => {
    const [id = 0, version = 0, todayKurus = 0] = (typeof value === "string" ? value : "")
      .split(":")
      .map(Number);
    return { id, version, todayKurus };
  });
  const toast = await attempt(t("admin:failed"), async () => {
    await runRenewOffers(app, actor, renewals, fields.has("by_mail"));
    return success(t("admin:quotes.belowList.done", { total: formatNumber(renewals.length) }));
  });
  return redirectToUnfilteredList(args, href("/admin/quotes/below-list"), toast);
}

export default function BelowList({ loaderData: { offers, isMailOn } }: Route.ComponentProps): ReactNode {
  const canEdit = useCanEdit();
  const isPending = useNavigation().formMethod === "POST";
  return (
    <div className="max-w-3xl">
      <UpLink to={href("/admin/quotes")} label={t("admin:quotes.nav")} />
      <ScreenHeader title={t("admin:quotes.belowList.title")} text={t("admin:quotes.belowList.text")} />
      {offers.length === 0 ? (
        <EmptyState icon={CircleCheck} title={t("admin:quotes.belowList.empty")} />
      ) : (
        <Form method="post" className="space-y-4">
          <ul className="card divide-y">
            {offers.map((offer) => (
              <Row key={`${offer.id} ${offer.version}`} offer={offer} canEdit={canEdit} />
            ))}
          </ul>
          <p className="text-sm text-muted">{t("admin:quotes.belowList.hint")}</p>
          {canEdit && (
            <div
              data-save
              className="sticky bottom-0 flex flex-wrap items-center justify-end gap-x-4 border-t bg-page py-3"
            >
              {isMailOn && (
                <label className="mr-auto flex min-h-11 cursor-pointer items-center gap-3 text-sm">
                  <input type="checkbox" name="by_mail" defaultChecked />
                  {t("admin:quotes.belowList.byMail")}
                </label>
              )}
              <Button disabled={isPending} className="max-sm:w-full">
                {t("admin:quotes.belowList.renew")}
              </Button>
            </div>
          )}
        </Form>
      )}
    </div>
  );
}

function Row({ offer, canEdit }: { offer: OfferBelowList; canEdit: boolean }): ReactNode {
  const { id, version, number, name, currency, expiresAt, totalKurus, todayKurus } = offer;
  const money = formatterIn(currency);
  const percent = formatNumber(percentBetween(totalKurus || todayKurus, todayKurus));
  return (
    <li className="flex items-start gap-3 px-4 py-3 text-sm">
      {canEdit && (
        <label className="-m-3 flex cursor-pointer p-3.5">
          <input
            type="checkbox"
            name="offer"
            value={`${id}:${version}:${todayKurus}`}
            defaultChecked
            aria-label={`${number} · ${name}`}
          />
        </label>
      )}
      <div className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-6 gap-y-1">
        <div className="min-w-0">
          <Link to={adminQuotePath(id)} className="font-semibold wrap-anywhere hover:text-accent">
            {name}
          </Link>
          <p className="text-caption text-muted">
            {number} · {t("admin:quotes.belowList.validUntil", { date: formatDate((expiresAt ?? 0) - 1) })}
          </p>
        </div>
        <p className="tabular-nums sm:text-right">
          <span className="text-muted">{money(totalKurus)} →</span>{" "}
          <span className="font-semibold">{money(todayKurus)}</span>
          <span className="block text-caption font-medium text-accent">
            {t("admin:quotes.belowList.gap", { amount: money(todayKurus - totalKurus), percent })}
          </span>
        </p>
      </div>
    </li>
  );
}
