import { useEffect, useRef, type ReactNode } from "react";
import { useNavigation } from "react-router";
import type { Reply } from "~/features/sales/quotes/quote";
import { totalsOf, type Totals } from "~/features/sales/quotes/totals";
import { valueList } from "~/lib/forms";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import { ActionForm, FormAlert, FormKey, type FormSource } from "~/ui/forms/action-form";
import { SelectField, TextField, useBoundField } from "~/ui/forms/fields";
import { Callout } from "~/ui/panel/callout";
import { ANCHORS, ArrangeButton } from "./arrange-button";
import { MAX_LINES } from "./quote-rules";
import type { EditorReply } from "./editor-action.server";
import { CustomerFields, TermsFields } from "./editor-fields";
import { LineRow } from "./line-row";
import { ProductPicker } from "./product-picker";
import type { FinishChoices } from "./products.server";
import { Replies } from "./replies";
import { TotalsList } from "./totals-list";
import { freeLine, linesText, pricedLineOf, runningDiscount } from "./typed-lines";
import { useLines } from "./use-lines";

interface Props {
  stored: NonNullable<FormSource["stored"]>;
  reply?: EditorReply;
  /** What a free line starts with. */
  vatPercent: number;
  /** What the customer wrote, to be read while editing. */
  wish: string;
  /** Their answers to the revision that this one follows. */
  replies?: Reply[];
  finishes?: FinishChoices;
  /** The day by which the buyer asked for delivery. */
  neededBy?: string | null;
}

export function QuoteEditor({ stored, reply, wish, replies = [], ...sections }: Props): ReactNode {
  return (
    <ActionForm stored={stored} reply={reply} leavesScreen className="max-w-4xl">
      {/* Enter presses a form's first button, which would otherwise be one that removes a line. */}
      <ArrangeButton name="refresh" anchor={ANCHORS.picker} tabIndex={-1} aria-hidden className="sr-only" />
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

function Sections({
  reply,
  vatPercent,
  finishes: known,
  neededBy,
}: Omit<Props, "stored" | "wish">): ReactNode {
  const { lines, pictures, finishes, add, type, refinish, remove } = useLines({
    ...known,
    ...reply?.finishes,
  });
  const [kind] = valueList(useBoundField("discount_kind").field.value);
  const [discount = ""] = valueList(useBoundField("discount").field.value);
  const totals = totalsOf(lines.map(pricedLineOf), runningDiscount(kind, discount));
  const errors = reply?.result.error ?? NO_ERRORS;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [errors]);

  return (
    <div className="space-y-4">
      <CustomerFields />
      <section className="card">
        <input type="hidden" name="lines" value={linesText(lines)} />
        <div className="border-b p-4 sm:px-6">
          <h2 className="font-semibold">{t("admin:quotes.fields.lines")}</h2>
          {errors.lines && <p className="text-caption font-medium text-danger">{errors.lines}</p>}
          {lines.length === 0 && (
            <p className="text-caption text-muted">{t("admin:quotes.editor.noLines")}</p>
          )}
        </div>
        <ol ref={list} className="divide-y border-b empty:hidden">
          {lines.map((line, index) => {
            const next = lines[index + 1];
            return (
              <LineRow
                key={line.key}
                {...{ line, pictures, errors }}
                position={index + 1}
                totalKurus={totals.lineKurus[index] ?? null}
                neighbour={next ? ANCHORS.line(next.key) : ANCHORS.picker}
                choices={finishes[line.productId ?? 0]}
                onType={type}
                onRefinish={refinish}
                onRemove={remove}
              />
            );
          })}
        </ol>
        <div id={ANCHORS.picker} className="p-4 sm:px-6 sm:pb-6 noscript:scroll-mt-40">
          {lines.length < MAX_LINES ? (
            <ProductPicker
              posted={reply?.found}
              onAdd={({ line }, choices) => add(line, choices)}
              onAddFree={() => add(freeLine(vatPercent), [])}
            />
          ) : (
            <p className="text-sm text-muted">{t("admin:quotes.editor.full", { max: MAX_LINES })}</p>
          )}
        </div>
      </section>
      <Sums totals={totals} />
      <section className="card space-y-4 p-4 sm:p-6">
        <h2 className="font-semibold">{t("admin:quotes.editor.terms")}</h2>
        <TermsFields neededBy={neededBy} />
      </section>
      <SaveBar totalKurus={totals.totalKurus} />
    </div>
  );
}

const NO_ERRORS: Record<string, string[] | null> = {};

function Sums({ totals }: { totals: Totals }): ReactNode {
  return (
    <section id={ANCHORS.totals} className="card grid gap-x-8 gap-y-2 p-4 sm:grid-cols-2 sm:p-6">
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
        <ArrangeButton
          name="refresh"
          anchor={ANCHORS.totals}
          className={buttonClass("secondary", "col-span-full not-noscript:hidden")}
        >
          {t("admin:quotes.editor.recalculate")}
        </ArrangeButton>
      </div>
      <TotalsList totals={totals} />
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
