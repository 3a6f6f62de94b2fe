import { memo, use, type ReactNode } from "react";
import { useNavigation } from "react-router";
import { MAX_LINES, type Reply } from "~/features/sales/quotes/quote";
import { totalsOf, type Totals } from "~/features/sales/quotes/totals";
import { withSign } from "~/lib/money";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import {
  ActionForm,
  FormAlert,
  FormKey,
  SubmitButton,
  useFormState,
  type FormSource,
} from "~/ui/forms/action-form";
import { FieldFrame, SelectField, useBoundField } from "~/ui/forms/fields";
import { RefreshButton } from "~/ui/forms/intent-button";
import { Callout } from "~/ui/panel/callout";
import { useHydrated } from "~/ui/use-hydrated";
import { CurrencyContext, useMoney } from "~/ui/use-money";
import { BasisFields } from "./basis-fields";
import type { BasisChoices } from "./basis.server";
import type { EditorReply } from "./editor-action.server";
import { CustomerFields, TermsFields } from "./editor-fields";
import type { Listings } from "./listing";
import { TotalMargin } from "./margin-parts";
import { marginsOf, type Margins } from "./margins";
import { Replies } from "./replies";
import { TotalsList } from "./totals-list";
import { runningDiscount } from "./typed-lines";
import { AddTools } from "./worksheet/add-tools";
import { BulkTools } from "./worksheet/bulk-tools";
import { DiscountInput } from "./worksheet/discount-input";
import { moveOnEnter } from "./worksheet/enter-key";
import { PICKER_ID } from "./worksheet/field-ids";
import { LinesCard } from "./worksheet/lines-card";
import { QuantitySummary } from "./worksheet/quantity-summary";
import { useWorksheet, useWorksheetActions, WorksheetContext } from "./worksheet/use-worksheet";
import { basisOf, editInputs, type Worksheet } from "./worksheet/worksheet";

interface Props {
  stored: NonNullable<FormSource["stored"]>;
  reply?: EditorReply;
  /** What a free line starts with. */
  vatPercent: number;
  /** What the customer wrote, to be read while editing. */
  wish: string;
  /** Their answers to the revision that this one follows. */
  replies?: Reply[];
  listings?: Listings;
  choices: BasisChoices;
  /** The day by which the buyer asked for delivery. */
  neededBy?: string | null;
  /** Shown above the customer's details, inside the form. */
  children?: ReactNode;
}

export function QuoteEditor({ stored, reply, wish, replies = [], children, ...sections }: Props): ReactNode {
  return (
    <ActionForm
      stored={stored}
      reply={reply}
      // With JavaScript a photo goes ahead, and thousands of fields travel faster without parts.
      hasFiles={!useHydrated()}
      defaultButton={
        <RefreshButton
          anchor={PICKER_ID}
          onClick={(event) => event.preventDefault()}
          tabIndex={-1}
          aria-hidden
          className="sr-only"
        />
      }
      ownsValues
      leavesScreen
      className="max-w-4xl"
    >
      <FormKey />
      <div className="mb-4 space-y-4 empty:hidden">
        <FormAlert />
        {wish && (
          <Callout tone="info" title={t("admin:quotes.editor.wish")}>
            <p className="whitespace-pre-wrap">{wish}</p>
          </Callout>
        )}
        <Replies replies={replies} />
      </div>
      {children}
      <Sections reply={reply} {...sections} />
    </ActionForm>
  );
}

const CustomerDetails = memo(CustomerFields);
const Terms = memo(TermsFields);

function Sections({
  reply,
  vatPercent,
  listings: known,
  neededBy,
  choices,
}: Omit<Props, "stored" | "wish">): ReactNode {
  const { sheet, lines, listings, pictures, previous, actions } = useWorksheet(choices.rates, known, reply);
  const basis = basisOf(sheet.inputs, choices.rates);
  const discount = runningDiscount(sheet.inputs.discount_kind, sheet.inputs.discount, basis);
  const totals = totalsOf(lines, discount);
  const margins = marginsOf(lines, discount, totals);
  // The answer replaces every amount, so an edit that is made meanwhile would be lost.
  const sent = useNavigation().formData;
  const isConverting =
    sent?.has("next_currency") &&
    (sent.get("next_currency") !== sent.get("currency") ||
      (sent.get("next_kind") === "export") !== sent.has("is_export"));
  return (
    <WorksheetContext value={actions}>
      <CurrencyContext value={basis.currency}>
        <div role="presentation" onKeyDown={(event) => moveOnEnter(event, actions)} className="space-y-4">
          <CustomerDetails />
          <BasisFields {...choices} currency={basis.currency} isExport={basis.exportTerms !== null} />
          <div inert={isConverting} className="space-y-4 inert:opacity-60">
            <LinesCard {...{ sheet, lines, listings, pictures, totals, margins }}>
              <AddTools posted={reply?.found} vatPercent={vatPercent} isFull={lines.length >= MAX_LINES} />
            </LinesCard>
            {sheet.areas.length > 0 && <QuantitySummary lines={lines} listings={listings} />}
            <Sums inputs={sheet.inputs} totals={totals} margins={margins} />
          </div>
          <section className="card space-y-4 p-4 sm:p-6">
            <h2 className="font-semibold">{t("admin:quotes.editor.terms")}</h2>
            <Terms neededBy={neededBy} />
          </section>
          <SaveBar sheet={sheet} totalKurus={totals.totalKurus} canUndo={previous !== undefined} />
        </div>
      </CurrencyContext>
    </WorksheetContext>
  );
}

function Sums({
  inputs,
  totals,
  margins,
}: {
  inputs: Worksheet["inputs"];
  totals: Totals;
  margins: Margins;
}): ReactNode {
  return (
    <section id="totals" className="card grid gap-x-8 gap-y-2 p-4 sm:grid-cols-2 sm:p-6">
      <div className="grid grid-cols-2 content-start gap-x-2 gap-y-4">
        <h2 className="col-span-full font-semibold">{t("admin:quotes.editor.sums")}</h2>
        <OverallDiscount discount={inputs.discount} kind={inputs.discount_kind} />
        <RefreshButton anchor="totals" className={buttonClass("secondary", "col-span-full scripted:hidden")}>
          {t("admin:quotes.editor.recalculate")}
        </RefreshButton>
      </div>
      <TotalsList totals={totals} />
      <TotalMargin margins={margins} />
    </section>
  );
}

const OverallDiscount = memo(function OverallDiscount({
  discount,
  kind,
}: {
  discount: string;
  kind: string;
}): ReactNode {
  const { edit } = useWorksheetActions();
  const { field, control } = useBoundField("discount");
  const currency = use(CurrencyContext);
  return (
    <>
      {" "}
      <FieldFrame field={field} label={t("admin:quotes.fields.discount")}>
        <DiscountInput
          {...control}
          value={discount}
          isPercent={kind !== "amount"}
          onValue={(value) => edit((sheet) => editInputs(sheet, { discount: value }))}
        />
      </FieldFrame>
      <SelectField
        name="discount_kind"
        onChange={({ target: { value } }) => edit((sheet) => editInputs(sheet, { discount_kind: value }))}
        label={t("admin:quotes.fields.discount_kind")}
        options={[
          { value: "percent", label: t("admin:quotes.editor.percent") },
          { value: "amount", label: withSign(t("admin:quotes.editor.amount"), currency) },
        ]}
      />
    </>
  );
});

function SaveBar({
  sheet,
  totalKurus,
  canUndo,
}: {
  sheet: Worksheet;
  totalKurus: number;
  canUndo: boolean;
}): ReactNode {
  const money = useMoney();
  const { undo } = useWorksheetActions();
  const { isUploading } = useFormState();
  const isPending = useNavigation().formMethod === "POST";
  return (
    <div
      data-save
      className="sticky bottom-0 z-20 flex flex-wrap items-center justify-end gap-2 border-t bg-surface px-4 py-3 max-sm:-mx-4 sm:rounded-xl sm:border sm:px-6"
    >
      {sheet.isSelecting && <BulkTools sheet={sheet} />}
      <output className="flex w-full items-center justify-between gap-4 text-sm font-medium empty:sr-only">
        {sheet.notice}
        {canUndo && (
          <button type="button" onClick={undo} className="link -my-2 min-h-11 shrink-0">
            {t("admin:worksheet.undo")}
          </button>
        )}
      </output>
      {/* Without JavaScript it would fall behind what is typed. */}
      <p className="mr-auto leading-tight font-semibold tabular-nums noscript:hidden">
        <span className="block text-xs font-normal text-muted">{t("admin:quotes.totals.total")}</span>
        {money(totalKurus)}
      </p>
      <div className="flex gap-2 max-sm:grow max-sm:*:grow max-sm:*:px-3 max-sm:*:text-sm">
        <SubmitButton variant="secondary" />
        <Button name="next" value="send" disabled={isPending || isUploading}>
          {t("admin:quotes.editor.review")}
        </Button>
      </div>
    </div>
  );
}
