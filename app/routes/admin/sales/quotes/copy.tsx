import type { ReactNode } from "react";
import { Form } from "react-router";
import { quoteOfRoute } from "~/features/sales/quote-admin/requests.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/copy";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string }> {
  const { customer } = await quoteOfRoute(args);
  return { name: customer.company || customer.name };
}

export default function CopyQuote({ loaderData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:quoteStart.copy.title")} size="small">
      <Form action={href("/admin/quotes/new")} className="flex min-h-0 flex-1 flex-col">
        <input type="hidden" name="copy" value={params.id} />
        <DialogBody className="space-y-4">
          <p className="text-sm text-muted">{t("admin:quoteStart.copy.text")}</p>
          <Choices
            name="prices"
            legend={t("admin:quoteStart.copy.prices")}
            labels={{ today: t("admin:quoteStart.copy.today"), old: t("admin:quoteStart.copy.old") }}
          />
          <Choices
            name="for"
            legend={t("admin:quoteStart.copy.for")}
            labels={{
              same: t("admin:quoteStart.copy.same", loaderData),
              other: t("admin:quoteStart.copy.other"),
            }}
          />
        </DialogBody>
        <DialogFooter>
          <Button>{t("admin:quoteStart.copy.open")}</Button>
        </DialogFooter>
      </Form>
    </RouteDialog>
  );
}

interface ChoicesProps {
  name: string;
  legend: string;
  /** By value. The first is chosen. */
  labels: Record<string, string>;
}

function Choices({ name, legend, labels }: ChoicesProps): ReactNode {
  return (
    <fieldset>
      <legend className="field-label">{legend}</legend>
      {Object.entries(labels).map(([value, label], index) => (
        <label key={value} className="flex min-h-11 items-center gap-3 wrap-anywhere">
          <input type="radio" name={name} value={value} defaultChecked={index === 0} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
