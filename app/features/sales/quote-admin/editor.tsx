import { useField, useFormMetadata } from "@conform-to/react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { useNavigation } from "react-router";
import type { Reply } from "~/features/sales/quotes/quote";
import { totalsOf, type Totals } from "~/features/sales/quotes/totals";
import { rowList, valueList } from "~/lib/forms";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import { ActionForm, FormAlert, FormKey, useFormState, type FormSource } from "~/ui/forms/action-form";
import { SelectField, TextField, useBoundField } from "~/ui/forms/fields";
import { IntentButton } from "~/ui/forms/intent-button";
import { Callout } from "~/ui/panel/callout";
import { MAX_LINES } from "./quote-rules";
import type { EditorReply } from "./editor-action.server";
import { CustomerFields, TermsFields } from "./editor-fields";
import { LineRow } from "./line-row";
import type { Listings } from "./listing";
import { TotalMargin } from "./margin-parts";
import { marginsOf, type Margins } from "./margins";
import { PICKER_ID, ProductPicker } from "./product-picker";
import { Replies } from "./replies";
import { settleLines } from "./settled-lines";
import { TotalsList } from "./totals-list";
import { pricedLineOf, runningDiscount, type TypedLine } from "./typed-lines";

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
  /** The day by which the buyer asked for delivery. */
  neededBy?: string | null;
}

export function QuoteEditor({ stored, reply, wish, replies = [], ...sections }: Props): ReactNode {
  return (
    <ActionForm stored={stored} reply={reply} leavesScreen className="max-w-4xl">
      {/* Enter presses a form's first button, which would otherwise be one that removes a line. */}
      <RefreshButton anchor={PICKER_ID} tabIndex={-1} aria-hidden className="sr-only" />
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
      <Sections reply={reply} {...sections} />
    </ActionForm>
  );
}

/** Without JavaScript it brings the form back unsaved, with its totals and search results. */
function RefreshButton(props: ComponentProps<typeof IntentButton>): ReactNode {
  return <IntentButton {...useFormMetadata().validate.getButtonProps()} {...props} />;
}

function Sections({
  reply,
  vatPercent,
  listings: known,
  neededBy,
}: Omit<Props, "stored" | "wish">): ReactNode {
  const [list] = useField<TypedLine[]>("lines");
  const rows = list.getFieldList();
  const typed = list.value;
  const [pictures] = useState(useFormState().pictures);
  const [added, setAdded] = useState<Listings>({});
  const listings = { ...known, ...reply?.listings, ...added };
  const settled = settleLines(
    rows.map((_, index) => (Array.isArray(typed) ? typed[index] : undefined) ?? {}),
    listings,
  );
  const lines = settled.map(({ line }) => line);
  const [kind] = valueList(useBoundField("discount_kind").field.value);
  const [discount = ""] = valueList(useBoundField("discount").field.value);
  const priced = lines.map(pricedLineOf);
  const totals = totalsOf(priced, runningDiscount(kind, discount));
  const margins = marginsOf(
    priced,
    settled.map(({ costKurus }) => costKurus),
    totals,
  );

  return (
    <div className="space-y-4">
      {rowList(useFormMetadata().initialValue?.areas).flatMap((area, index) =>
        ["name", "multiplier"].map((field) => (
          <input
            key={`${index}${field}`}
            type="hidden"
            name={`areas[${index}].${field}`}
            value={valueList(area[field])[0]}
          />
        )),
      )}
      <CustomerFields />
      <section className="card">
        <div className="border-b p-4 sm:px-6">
          <h2 className="font-semibold">{t("admin:quotes.fields.lines")}</h2>
          {list.errors && <p className="text-caption font-medium text-danger">{list.errors}</p>}
          {lines.length === 0 && (
            <p className="text-caption text-muted">{t("admin:quotes.editor.noLines")}</p>
          )}
        </div>
        <ol className="divide-y border-b empty:hidden">
          {settled.map((each, index) => (
            <LineRow
              key={rows[index]?.key}
              settled={each}
              margin={margins.lines[index] ?? null}
              index={index}
              pictures={pictures}
              totalKurus={totals.lineKurus[index] ?? null}
              anchor={index + 1 < rows.length ? `line-${index}` : PICKER_ID}
              listing={listings[Number(each.line.product_id)]}
            />
          ))}
        </ol>
        <div id={PICKER_ID} className="p-4 sm:px-6 sm:pb-6 noscript:scroll-mt-40">
          {lines.length < MAX_LINES ? (
            <ProductPicker
              posted={reply?.found}
              vatPercent={vatPercent}
              // Above the freight and assembly lines that end the list.
              index={lines.findLastIndex(({ code }) => code !== "") + 1}
              onAdd={({ listing }) => setAdded((all) => ({ ...all, [listing.id]: listing }))}
            />
          ) : (
            <p className="text-sm text-muted">{t("admin:quotes.editor.full", { max: MAX_LINES })}</p>
          )}
        </div>
      </section>
      <Sums totals={totals} margins={margins} />
      <section className="card space-y-4 p-4 sm:p-6">
        <h2 className="font-semibold">{t("admin:quotes.editor.terms")}</h2>
        <TermsFields neededBy={neededBy} />
      </section>
      <SaveBar totalKurus={totals.totalKurus} />
    </div>
  );
}

function Sums({ totals, margins }: { totals: Totals; margins: Margins }): ReactNode {
  return (
    <section id="totals" className="card grid gap-x-8 gap-y-2 p-4 sm:grid-cols-2 sm:p-6">
      <div className="grid grid-cols-2 content-start gap-x-2 gap-y-4">
        <h2 className="col-span-full font-semibold">{t("admin:quotes.editor.sums")}</h2>
        <TextField name="discount" label={t("admin:quotes.fields.discount")} inputMode="decimal" />
        <SelectField
          name="discount_kind"
          label={t("admin:quotes.fields.discount_kind")}
          options={[
            { value: "percent", label: t("admin:quotes.editor.percent") },
            { value: "amount", label: t("admin:quotes.editor.amount") },
          ]}
        />
        <RefreshButton anchor="totals" className={buttonClass("secondary", "col-span-full scripted:hidden")}>
          {t("admin:quotes.editor.recalculate")}
        </RefreshButton>
      </div>
      <TotalsList totals={totals} />
      <TotalMargin margins={margins} />
    </section>
  );
}

function SaveBar({ totalKurus }: { totalKurus: number }): ReactNode {
  const isPending = useNavigation().formMethod === "POST";
  return (
    <div
      data-save
      className="sticky bottom-0 flex flex-wrap items-center justify-end gap-2 border-t bg-surface px-4 py-3 max-sm:-mx-4 sm:rounded-xl sm:border sm:px-6"
    >
      {/* Without JavaScript it would fall behind what is typed. */}
      <p className="mr-auto leading-tight font-semibold tabular-nums noscript:hidden">
        <span className="block text-xs font-normal text-muted">{t("admin:quotes.totals.total")}</span>
        {formatLira(totalKurus)}
      </p>
      <div className="flex gap-2 max-sm:grow max-sm:*:grow max-sm:*:px-3 max-sm:*:text-sm">
        <Button variant="secondary" disabled={isPending}>
          {isPending ? t("saving") : t("save")}
        </Button>
        <Button name="next" value="send" disabled={isPending}>
          {t("admin:quotes.editor.review")}
        </Button>
      </div>
    </div>
  );
}
