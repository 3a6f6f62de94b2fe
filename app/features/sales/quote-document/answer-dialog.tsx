import "~/locales/offer-texts.client";
import type { ReactNode } from "react";
import { useActionData } from "react-router";
import { BUYER_REASONS } from "~/features/sales/quotes/loss";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import { Select } from "~/ui/select";
import { MessageField } from "~/ui/visitor-form/fields";
import { SendButton, useVisitorForm, VisitorForm } from "~/ui/visitor-form/visitor-form";
import { AmendmentTotals } from "./amendment-parts";
import type { Step } from "./offer-state";
import { queryOf } from "./picks";
import type { OfferView } from "./queries.server";

export function AnswerDialog({ view, step }: { view: OfferView; step: Step }): ReactNode {
  const { token, path, revision, paper, steps, canPick, picks, picked, amendment } = view;
  const closeTo = canPick ? path + queryOf(view) : path;
  // Without JavaScript a refused form comes back as a new page, which must still hold what was typed.
  const wasRefused = Boolean(useActionData<unknown>());
  if (!steps.includes(step) && !wasRefused) {
    return (
      <RouteDialog title={view.title} closeTo={path} size="small">
        <DialogBody tabIndex={0}>{view.text}</DialogBody>
        <DialogFooter closeLabel={t("close")} />
      </RouteDialog>
    );
  }
  const isChange = step === "change";
  const texts = amendment ? (`amendment.${step}` as const) : step;
  return (
    <RouteDialog title={t(`offer:${texts}.title`)} closeTo={closeTo} size="small">
      <VisitorForm
        name={step}
        action={href("/quotes/:token/:step", { token, step }) + queryOf(view)}
        className="flex min-h-0 flex-col *:[[role=alert]]:mx-4 *:[[role=alert]]:mt-4 sm:*:[[role=alert]]:mx-6"
      >
        <input type="hidden" name="revision" value={revision} />
        {canPick && <input type="hidden" name="picks" value={picks.join()} />}
        <DialogBody className="space-y-4">
          <p>{t(`offer:${texts}.text`)}</p>
          {canPick && step !== "decline" && <Picked names={picked} />}
          {amendment ? (
            <AmendmentTotals amendment={amendment} />
          ) : (
            <p className="flex flex-wrap items-baseline justify-between gap-x-4 rounded-lg bg-wash px-4 py-3">
              <span className="text-sm">{paper.number}</span>
              <span className="heading text-2xl">{paper.total.value}</span>
            </p>
          )}
          {step === "decline" && !amendment && <ReasonField />}
          <MessageField
            name="note"
            label={t(isChange ? "offer:note" : "offer:optionalNote")}
            required={isChange}
            rows={isChange ? 4 : 2}
          />
        </DialogBody>
        <DialogFooter>
          <SendButton variant={step === "decline" ? "danger" : "primary"} className="whitespace-nowrap">
            {t(`offer:${step}.button`)}
          </SendButton>
        </DialogFooter>
      </VisitorForm>
    </RouteDialog>
  );
}

function ReasonField(): ReactNode {
  const { values } = useVisitorForm();
  return (
    <div>
      <label htmlFor="decline-reason" className="field-label">
        {t("offer:reason")}
      </label>
      <Select
        id="decline-reason"
        name="reason"
        defaultValue={values.reason}
        options={[
          { value: "", label: t("offer:noReason") },
          ...BUYER_REASONS.map((value) => ({ value, label: t(`offer:reasons.${value}`) })),
        ]}
      />
    </div>
  );
}

function Picked({ names }: { names: string[] }): ReactNode {
  if (names.length === 0) return <p className="text-sm text-muted">{t("offer:picks.nothing")}</p>;
  return (
    <div className="text-sm">
      <h3 className="font-semibold">{t("offer:picks.title")}</h3>
      <ul className="mt-1 list-disc space-y-1 pl-5 wrap-anywhere">
        {names.map((name, index) => (
          <li key={index}>{name}</li>
        ))}
      </ul>
    </div>
  );
}
