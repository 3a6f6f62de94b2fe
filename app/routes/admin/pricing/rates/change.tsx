import { FormProvider, useForm, type SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { Form, useLocation, type ShouldRevalidateFunctionArgs } from "react-router";
import { CONFIRMATION_FIELD } from "~/features/catalogue/product-admin/price-question";
import { readRates } from "~/features/catalogue/products/rates.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { setRate } from "~/features/pricing/rates/commands.server";
import { previewRate, type RatePreview } from "~/features/pricing/rates/queries.server";
import { RATE_ROUNDINGS, roundingText } from "~/features/pricing/rates/rate";
import { RateEffect } from "~/features/pricing/rates/rate-preview";
import { currencyParam, parseRateForm } from "~/features/pricing/rates/schema.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { SIGNS, type ForeignCurrency } from "~/lib/currency";
import { formatRate } from "~/lib/exchange";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import { attempt, redirectToList, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { SelectField, TextField } from "~/ui/forms/fields";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/change";

type FormData = { values: { value: string; rounding: string }; result?: SubmissionResult };

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ currency: ForeignCurrency } & ({ form: FormData } | { preview: RatePreview })> {
  const db = panel(args).app.db.read;
  const currency = currencyParam(args.params);
  const query = args.url.searchParams;
  const submission = query.has("value") ? parseRateForm(query) : undefined;
  if (submission?.status === "success" && !query.has("edit"))
    return { currency, preview: await previewRate(db, currency, submission.value) };
  const rate = (await readRates(db))[currency];
  const values = {
    value: query.get("value") ?? (rate ? formatRate(rate.value) : ""),
    rounding: query.get("rounding") ?? String(Math.floor((rate?.stepKurus ?? 0) / 100)),
  };
  return { currency, form: { values, result: submission?.reply() } };
}

// A live update must not swap the rate that the owner is comparing with.
export const shouldRevalidate = ({
  currentUrl,
  nextUrl,
  formMethod,
}: ShouldRevalidateFunctionArgs): boolean => formMethod === "POST" || currentUrl.href !== nextUrl.href;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const submission = parseRateForm(args.url.searchParams);
  const currency = currencyParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    if (submission.status !== "success") throw new Refusal(t("admin:rates.badRate"));
    const confirmation = {
      seen: Number(textField(fields, "seen")),
      allowsLarge: fields.has(CONFIRMATION_FIELD),
    };
    await setRate(app, actor, currency, submission.value, confirmation);
    return success(t("admin:rates.applied"));
  });
  if (toast.tone === "success") return redirectToUnfilteredList(args, href("/admin/rates"), toast);
  return redirectToList(args, href("/admin/rates/:currency", { currency }), toast);
}

export default function ChangeRate({ loaderData }: Route.ComponentProps): ReactNode {
  const { currency } = loaderData;
  const { search } = useLocation();
  return (
    <div className="max-w-3xl">
      <UpLink to={href("/admin/rates")} label={t("admin:rates.title")} />
      <ScreenHeader title={t(`admin:rates.titles.${currency}`)} text={t("admin:prices.notYet")} />
      {"preview" in loaderData ? (
        <RateEffect currency={currency} preview={loaderData.preview} />
      ) : (
        <RateForm key={search} currency={currency} {...loaderData.form} />
      )}
    </div>
  );
}

function RateForm({ currency, values, result }: FormData & { currency: ForeignCurrency }): ReactNode {
  const [form] = useForm({ defaultValue: values, lastResult: result });
  return (
    <FormProvider context={form.context}>
      <Form
        id={form.id}
        method="get"
        action={href("/admin/rates/:currency", { currency })}
        noValidate
        className="card"
      >
        <div className="grid gap-4 p-4 sm:grid-cols-2 sm:p-6">
          <TextField
            name="value"
            label={t("admin:rates.value")}
            hint={t("admin:rates.valueHint", { sign: SIGNS[currency] })}
            inputMode="decimal"
            required
          />
          <SelectField
            name="rounding"
            label={t("admin:prices.fields.rounding")}
            hint={t("admin:rates.roundingHint")}
            options={RATE_ROUNDINGS.map((lira) => ({ value: String(lira), label: roundingText(lira * 100) }))}
          />
        </div>
        <div className="flex justify-end border-t px-4 py-3 sm:px-6">
          <Button className="max-sm:flex-1">{t("admin:prices.preview")}</Button>
        </div>
      </Form>
    </FormProvider>
  );
}
