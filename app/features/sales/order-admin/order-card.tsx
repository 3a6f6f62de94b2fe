import "~/locales/offer-texts.client";
import { clsx } from "clsx";
import { ArrowRight, Banknote, CalendarDays, FileText } from "lucide-react";
import type { ReactNode } from "react";
import type { QuoteDetails } from "~/features/sales/quote-admin/details.server";
import { IbanNotice } from "~/features/sales/quote-admin/iban-notice";
import { isLate, isTracked, STAGES, type Order, type Stage } from "~/features/sales/quotes/order";
import { accountOf, keepsAccount, type OrderAccount } from "~/features/sales/quotes/order-account";
import type { PaymentPlan } from "~/features/sales/quotes/payment-plan";
import { instalmentLabel } from "~/features/sales/quotes/plan-wording";
import { orderedRevision } from "~/features/sales/quotes/quote";
import { StageBar, type StageStep } from "~/features/sales/quotes/stage-bar";
import { useCanEdit } from "~/features/users/use-user";
import { formatDate, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { PostButton } from "~/ui/panel/post-button";
import { DeleteAction, EditAction } from "~/ui/panel/row-action";
import { DialogLink } from "~/ui/route-dialog";
import { useMoney } from "~/ui/use-money";

const PART = "p-4 sm:px-6";
const BUTTON = "grow max-sm:px-3";
const NEXT: Record<Stage | "none", Exclude<Stage, "deposit"> | null> = {
  none: "production",
  deposit: "production",
  production: "shipping",
  shipping: "delivered",
  delivered: null,
};

interface Props {
  id: number;
  order: Order;
}

export function OrderCard({ quote, today, hasIban }: QuoteDetails): ReactNode {
  const canEdit = useCanEdit();
  const { id, order } = quote;
  const offer = orderedRevision(quote);
  if (!order || !offer || (order.cancellation && order.payments.length === 0)) return null;
  const account = accountOf(order, offer, today);
  const isLive = isTracked(order) && !order.cancellation;
  return (
    <section aria-labelledby="order-title" className="card divide-y">
      <div className={clsx(PART, "space-y-4")}>
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
          <h2 id="order-title" className="font-semibold">
            {t("admin:orders.card.title")}
          </h2>
          {isLive && <Delivery order={order} today={today} />}
        </div>
        {isLive && <Steps stage={order.stage} />}
        {keepsAccount(order, offer) && <Figures order={order} account={account} />}
        {!isTracked(order) && <p className="text-sm text-muted">{t("admin:orders.card.earlier")}</p>}
        {offer.paymentPlan && isLive && <Instalments plan={offer.paymentPlan} account={account} />}
        {offer.paymentPlan && isLive && account.balanceKurus > 0 && !hasIban && (
          <IbanNotice currency={offer.currency} />
        )}
        {canEdit && <Actions id={id} order={order} isDue={account.dueKurus > 0} />}
        {canEdit && !order.cancellation && <Papers id={id} />}
      </div>
      {order.payments.length > 0 && <Payments id={id} order={order} />}
    </section>
  );
}

function Delivery({ order, today }: { order: Order; today: string }): ReactNode {
  const { deliveredAt, expectedOn } = order;
  const text =
    deliveredAt !== null
      ? t("admin:orders.deliveredOn", { date: formatDate(deliveredAt) })
      : expectedOn && t("admin:orders.expectedOn", { date: formatDate(startOf(expectedOn)) });
  return (
    <p className="text-caption text-muted">
      {text} {isLate(order, today) && <Badge tone="accent">{t("admin:orders.late")}</Badge>}
    </p>
  );
}

function Steps({ stage }: Pick<Order, "stage">): ReactNode {
  const reached = stage ? STAGES.indexOf(stage) : -1;
  const steps = STAGES.map((each, place): StageStep => ({
    label: t(`admin:orders.stages.${each}`),
    state: place < reached || stage === "delivered" ? "done" : place === reached ? "current" : "ahead",
  }));
  return <StageBar label={t("admin:orders.move.stage")} steps={steps} />;
}

function Figures({ order, account }: { order: Order; account: OrderAccount }): ReactNode {
  const money = useMoney();
  const { totalKurus, paidKurus, balanceKurus, dueKurus } = account;
  const figures = [
    { name: "total", kurus: totalKurus, isShown: !order.cancellation },
    { name: "paid", kurus: paidKurus, isShown: true },
    {
      name: balanceKurus < 0 ? "excess" : "balance",
      kurus: Math.abs(balanceKurus),
      isShown: !order.cancellation,
    },
    { name: "due", kurus: dueKurus, isShown: dueKurus > 0 },
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-x-4 gap-y-3 md:grid-cols-4">
      {figures
        .filter(({ isShown }) => isShown)
        .map(({ name, kurus }) => (
          <div key={name} className="min-w-0">
            <dt className="text-caption text-muted">{t(`admin:orders.figures.${name}`)}</dt>
            <dd
              className={clsx(
                "text-lg font-semibold wrap-anywhere tabular-nums",
                (name === "due" || name === "excess") && "text-accent",
              )}
            >
              {money(kurus)}
            </dd>
          </div>
        ))}
    </dl>
  );
}

function Instalments({ plan, account }: { plan: PaymentPlan; account: OrderAccount }): ReactNode {
  const money = useMoney();
  return (
    <ul className="space-y-2 rounded-lg bg-wash p-3 text-sm">
      {account.instalments.map(({ due, kurus, openKurus, dueOn }) => (
        <li key={due} className="flex justify-between gap-4">
          <span>
            {instalmentLabel(plan, due)}
            {dueOn && ` (${formatDate(startOf(dueOn))})`}
          </span>
          <span className="shrink-0 text-right tabular-nums">
            {money(kurus)}
            {openKurus < kurus && (
              <span className="block text-caption text-muted">
                {openKurus === 0
                  ? t("admin:orders.settled")
                  : t("admin:orders.card.left", { amount: money(openKurus) })}
              </span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The primary button is the payment while one is due, and then the next stage. */
function Actions({ id, order, isDue }: Props & { isDue: boolean }): ReactNode {
  const { stage, cancellation } = order;
  const next = isTracked(order) && !cancellation && NEXT[stage ?? "none"];
  return (
    <div className="flex flex-wrap gap-2 *:grow sm:*:grow-0">
      <DialogLink
        to={href("/admin/quotes/:id/payments", { id })}
        className={buttonClass(isDue ? "primary" : "secondary", "max-sm:px-3")}
      >
        <Banknote size={18} />
        {t(`admin:orders.payment.${cancellation ? "refund" : "record"}`)}
      </DialogLink>
      {next && (
        <PostButton
          action={href("/admin/quotes/:id/advance", { id })}
          name={next}
          value={stage ?? ""}
          className={buttonClass(isDue ? "secondary" : "primary", BUTTON)}
        >
          <ArrowRight size={18} />
          {t(`admin:orders.move.next.${next}`)}
        </PostButton>
      )}
      {!cancellation && (
        <DialogLink
          to={href("/admin/quotes/:id/stage", { id })}
          className={buttonClass("secondary", "max-sm:px-3")}
        >
          <CalendarDays size={18} />
          {t("admin:orders.move.title")}
        </DialogLink>
      )}
    </div>
  );
}

function Papers({ id }: Pick<Props, "id">): ReactNode {
  return (
    <div className="-my-2 flex flex-wrap gap-x-6 text-sm">
      {(["proforma", "production"] as const).map((paper) => (
        <a
          key={paper}
          href={href(`/admin/quotes/:id/${paper}`, { id })}
          className="link flex min-h-11 items-center gap-2"
        >
          <FileText size={16} />
          {t(`admin:orders.papers.${paper}`)}
        </a>
      ))}
    </div>
  );
}

function Payments({ id, order }: Props): ReactNode {
  const money = useMoney();
  const canEdit = useCanEdit();
  return (
    <div className={clsx(PART, "pb-2")}>
      <h3 className="text-sm font-semibold">{t("admin:orders.card.payments")}</h3>
      <ul className="divide-y text-sm">
        {order.payments.map(({ id: paymentId, amountKurus, paidOn, note }) => {
          const plain = money(Math.abs(amountKurus));
          const amount = amountKurus < 0 ? t("admin:orders.card.refund", { amount: plain }) : plain;
          const date = formatDate(startOf(paidOn));
          const subject = `${amount}, ${date}`;
          return (
            <li key={paymentId} className="flex items-center py-2">
              <div className="min-w-0 flex-1">
                <p className="font-medium tabular-nums">{amount}</p>
                <p className="text-caption wrap-anywhere text-muted">{note ? `${date} · ${note}` : date}</p>
              </div>
              {canEdit && (
                <>
                  <EditAction
                    to={href("/admin/quotes/:id/payments/:paymentId/edit", { id, paymentId })}
                    subject={subject}
                  />
                  <DeleteAction
                    to={href("/admin/quotes/:id/payments/:paymentId/delete", { id, paymentId })}
                    subject={subject}
                  />
                </>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
