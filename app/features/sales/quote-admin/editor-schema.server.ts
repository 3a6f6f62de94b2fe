import { z } from "zod";
import type { Reader } from "@database/connection";
import { MAX_PRICE_KURUS } from "~/features/catalogue/products/field";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { areaNamed } from "~/features/sales/basket/area-names";
import { MAX_LENGTHS } from "~/features/sales/customers/customer";
import {
  MAX_AREA_NAME_LENGTH,
  MAX_AREAS,
  MAX_MULTIPLIER,
  sectionsOf,
  type Area,
} from "~/features/sales/quotes/areas";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { BLANK_EXPORT, DELIVERY_TERMS, DOMESTIC } from "~/features/sales/quotes/export-terms";
import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import { breakQuantitiesOf } from "~/features/sales/quotes/quantities";
import {
  BLANK_LINE,
  MAX_LINE_NOTE_LENGTH,
  MAX_LINES,
  settledLines,
  type QuoteLine,
} from "~/features/sales/quotes/quote";
import { NO_DISCOUNT, totalsOf, type OverallDiscount } from "~/features/sales/quotes/totals";
import { decimalsIn, UNITS } from "~/features/sales/quotes/units";
import { taxNumberField } from "~/features/settings/schema.server";
import { currenciesWith, type Rates } from "~/lib/exchange";
import { parseId } from "~/lib/ids";
import { DEFAULT_LANGUAGE, LANGUAGES } from "~/lib/language";
import { formatAmount, formatterIn } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import {
  chosenBy,
  defineForm,
  rows,
  storedForm,
  type EditForm,
  type Field,
} from "~/platform/forms/define-form.server";
import {
  checkbox,
  line,
  number,
  numberRule,
  numeric,
  paragraphs,
  phoneField,
  requiredTextRule,
  textRule,
} from "~/platform/forms/fields.server";
import type { StoredForm } from "~/platform/forms/submit.server";
import type { QuoteDraft } from "./commands.server";
import { picturesOf } from "./details.server";
import { joinProposals } from "./proposals";
import { sizeProblem } from "./quote-rules";
import { discountStepsField, emailField, termsFields } from "./schema.server";
import {
  joinFinish,
  parsePrice,
  splitFinish,
  typedLineOf,
  type Pricing,
  type TypedLine,
} from "./typed-lines";
import { basisOf } from "./worksheet/worksheet";

/** Of a variant's values, or of a finish from each group. */
const MAX_WORDING_LENGTH = 1000;

const MAX_DIMENSIONS_LENGTH = 100;
const MAX_DESCRIPTION_LENGTH = 500;

/** The usual value is a blank, which most lines then need not post. */
function choice<const Value extends string>(values: Value[], usual: Value): Field<Value> {
  return {
    read: line()
      .transform((text) => text || usual)
      .pipe(z.enum(values, t("errors.unreadable"))),
    show: (value: Value) => (value === usual ? "" : value),
  };
}

function priceField(pricing: Pricing, max: number): z.ZodType<number | null> {
  return numeric((text) => parsePrice(text, pricing), formatAmount).pipe(
    numberRule(0, max, formatterIn(pricing.currency)).nullable(),
  );
}

function lineForm(pricing: Pricing): EditForm<QuoteLine> {
  const form = defineForm(
    {
      productId: line().transform(parseId),
      code: line().pipe(textRule(PRODUCT_FIELDS.name.max)),
      variantId: line().transform(parseId),
      variant: line().pipe(textRule(MAX_WORDING_LENGTH)),
      finish: line().refine(
        (value) => splitFinish(value).finish.length <= MAX_WORDING_LENGTH,
        t("errors.unreadable"),
      ),
      name: line().pipe(requiredTextRule(PRODUCT_FIELDS.name.max)),
      quantity: { read: number(2).pipe(numberRule(0, MAX_QUANTITY)), show: formatNumber },
      unitKurus: {
        name: "price",
        read: priceField(pricing, MAX_PRICE_KURUS),
      },
      discountSteps: { name: "discount", read: discountStepsField(), show: formatSteps },
      vatPercent: { name: "vat", read: number(0).pipe(numberRule(0, 100)) },
      note: line().pipe(textRule(MAX_LINE_NOTE_LENGTH)),
      area: line(),
      unit: choice(UNITS, "piece"),
      role: choice(["required", "optional", "alternative"], "required"),
      dimensions: line().pipe(textRule(MAX_DIMENSIONS_LENGTH)),
      description: paragraphs().pipe(textRule(MAX_DESCRIPTION_LENGTH)),
    },
    {
      label: () => t("admin:quotes.fields.lines"),
      checks: [
        {
          test: ({ quantity }) => quantity > 0,
          path: ["quantity"],
          message: t("admin:quotes.problems.noQuantity"),
        },
        {
          test: ({ quantity, unit }) => decimalsIn(unit) > 0 || Number.isInteger(quantity),
          path: ["quantity"],
          message: t("admin:quotes.problems.notWhole"),
        },
      ],
    },
  );
  return {
    ...form,
    schema: form.schema.transform((typed) => ({ ...BLANK_LINE, ...typed, ...splitFinish(typed.finish) })),
    valuesOf: (stored) => form.valuesOf({ ...stored, finish: joinFinish(stored) }),
  };
}

type KeyedArea = Area & { key: string };

function areasField(): ReturnType<typeof rows<KeyedArea, KeyedArea>> {
  const form = defineForm(
    {
      key: line(),
      name: line().pipe(requiredTextRule(MAX_AREA_NAME_LENGTH)),
      multiplier: number(0).pipe(numberRule(1, MAX_MULTIPLIER)),
    },
    { label: () => t("admin:quotes.fields.areas") },
  );
  const { read, show } = rows(form, MAX_AREAS, t("admin:worksheet.area.full", { max: MAX_AREAS }));
  const refuseRepeats = (areas: KeyedArea[], context: z.RefinementCtx): void =>
    areas.forEach((area, index) => {
      if (areaNamed(areas, area.name) !== area)
        context.addIssue({ code: "custom", message: t("admin:worksheet.area.taken"), path: [index, "name"] });
    });
  return { read: read.superRefine(refuseRepeats), show };
}

export function typedLinesOf(lines: QuoteLine[]): TypedLine[] {
  const { valuesOf } = lineForm(DOMESTIC);
  const quantities = breakQuantitiesOf(lines);
  return lines.map((stored, index) => {
    const { productId, variantId, unitKurus, byHand } = stored;
    const isProposed = productId !== null && !byHand?.price;
    const proposals = isProposed ? joinProposals([variantId, quantities[index] ?? 0, unitKurus]) : "";
    return typedLineOf({ ...valuesOf(stored), proposals });
  });
}

function linesField(pricing: Pricing): ReturnType<typeof rows<QuoteLine, QuoteLine>> {
  const { read } = rows(lineForm(pricing), MAX_LINES, t("admin:quotes.editor.full", { max: MAX_LINES }));
  const summarize = (_lines: QuoteLine[], context: z.RefinementCtx): void => {
    const faulty = new Set(
      context.issues.flatMap(({ path: [index] = [] }) => (typeof index === "number" ? index + 1 : [])),
    );
    if (faulty.size > 0)
      context.addIssue(t("admin:quotes.problems.faulty", { rows: [...faulty].join(", ") }));
  };
  return { read: read.superRefine(summarize, { when: () => true }), show: typedLinesOf };
}

export function editorForm(rates: Rates): EditForm<QuoteDraft> {
  return {
    ...formIn({ currency: "TRY", rates }),
    schema: chosenBy((sent) => formIn(basisOf(sent, rates)).schema),
  };
}

function formIn(pricing: Pricing): EditForm<QuoteDraft> {
  const { rates } = pricing;
  const form = defineForm(
    {
      name: line().pipe(requiredTextRule(MAX_LENGTHS.contactName)),
      phone: phoneField(),
      email: emailField(),
      company: line().pipe(textRule(MAX_LENGTHS.name)),
      city: line().pipe(textRule(MAX_LENGTHS.city)),
      address: paragraphs().pipe(textRule(MAX_LENGTHS.address)),
      taxOffice: line().pipe(textRule(MAX_LENGTHS.taxOffice)),
      taxNumber: taxNumberField(),
      currency: line()
        .transform((value) => value || "TRY")
        .pipe(z.enum(currenciesWith(rates), t("admin:quotes.basis.noRate"))),
      isExport: checkbox(),
      language: choice(LANGUAGES, DEFAULT_LANGUAGE),
      deliveryTerm: choice([...DELIVERY_TERMS], "EXW"),
      deliveryPlace: line().pipe(textRule(100)),
      vatReason: line().pipe(textRule(200)),
      lines: linesField(pricing),
      areas: areasField(),
      discountKind: line().pipe(z.enum(["percent", "amount"], t("admin:rules.required"))),
      discount: line(),
      ...termsFields(),
    },
    { label: (name) => t(`admin:quotes.fields.${name}`) },
  );
  const schema = form.schema.transform((typed, context) => {
    const {
      lines: typedLines,
      areas: keyedAreas,
      discountKind: kind,
      discount,
      validDays,
      leadTime,
      paymentTerms,
      paymentPlan,
      remarks,
      currency,
      isExport,
      language,
      deliveryTerm,
      deliveryPlace: place,
      vatReason,
      ...customer
    } = typed;
    const exportTerms = isExport ? { deliveryTerm, place, vatReason } : null;
    const names = new Map(keyedAreas.map(({ key, name }) => [key, name]));
    const areas = keyedAreas.map(({ name, multiplier }) => ({ name, multiplier }));
    const lines = settledLines({
      lines: typedLines.map((each) => ({ ...each, area: names.get(each.area) ?? "" })),
      areas,
    });
    const problem = sizeProblem(lines, currency);
    if (problem) context.addIssue({ code: "custom", message: problem, path: ["lines"] });
    const amount = priceField(pricing, totalsOf(lines).subtotalKurus).transform((value): OverallDiscount => ({
      kind: "amount",
      value: value ?? 0,
    }));
    const percent = discountStepsField().transform((steps): OverallDiscount => ({ kind: "percent", steps }));
    const { data = NO_DISCOUNT, error } = (kind === "amount" ? amount : percent).safeParse(discount);
    for (const { message } of error?.issues ?? [])
      context.addIssue({ code: "custom", message, path: ["discount"] });
    return {
      customer,
      offer: {
        lines,
        areas,
        discount: data,
        validDays,
        leadTime,
        paymentTerms,
        paymentPlan,
        remarks,
        currency,
        rates,
        exportTerms,
        language,
      },
    };
  });
  return {
    ...form,
    schema,
    linkedFields: () => ["areas", "lines", "discount", "discount_kind", "currency", "is_export"],
    valuesOf({ customer, offer }) {
      const given = offer.discount;
      const { kind } = given;
      const discount =
        kind === "percent" ? formatSteps(given.steps) : given.value ? formatAmount(given.value) : "";
      const areas = offer.areas.map((area) => ({ ...area, key: area.name }));
      const lines = sectionsOf(offer.lines, areas).flatMap((section) =>
        section.lines.map((each) => each.line),
      );
      const { place: deliveryPlace, ...terms } = offer.exportTerms ?? BLANK_EXPORT;
      return form.valuesOf({
        ...customer,
        ...offer,
        ...terms,
        deliveryPlace,
        isExport: offer.exportTerms !== null,
        areas,
        lines,
        discountKind: kind,
        discount,
      });
    },
  };
}

export async function storedEditorForm(db: Reader, draft: QuoteDraft, version: number): Promise<StoredForm> {
  const stored = await storedForm(db, editorForm(draft.offer.rates), { ...draft, version });
  return { ...stored, pictures: await picturesOf(db, [draft.offer]) };
}
