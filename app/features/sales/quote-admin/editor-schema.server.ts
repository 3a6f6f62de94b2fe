import { z } from "zod";
import type { Reader } from "@database/connection";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { MAX_PRICE_KURUS } from "~/features/catalogue/products/field";
import { MAX_LINE_NOTE_LENGTH, MAX_QUANTITY, type QuoteLine } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { taxNumberField } from "~/features/settings/schema.server";
import { refusedRequest } from "~/lib/errors";
import { formatAmount, formatLira } from "~/lib/money";
import { isPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import { defineForm, storedForm, type EditForm } from "~/platform/forms/define-form.server";
import {
  kurus,
  line,
  number,
  numberRule,
  paragraphs,
  requiredTextRule,
  textRule,
  verbatim,
} from "~/platform/forms/fields.server";
import type { StoredForm } from "~/platform/forms/submit.server";
import type { QuoteDraft } from "./commands.server";
import { MAX_LINES, sizeProblem } from "./quote-rules";
import { picturesOf } from "./details.server";
import { emailField, termsFields } from "./schema.server";
import {
  inputName,
  linesText,
  percentText,
  typedLineOf,
  type LineField,
  type TypedLine,
} from "./typed-lines";

const text = z.string();
const typedLinesShape = z
  .object({
    key: z.int().min(0).max(1_000_000),
    productId: z.int().nullable(),
    code: text.max(PRODUCT_FIELDS.name.max),
    finish: text.max(PRODUCT_FIELDS.name.max),
    photoId: text.nullable(),
    name: text,
    quantity: text,
    price: text,
    discount: text,
    vat: text,
    note: text,
  })
  .array()
  .max(MAX_LINES);

/** Nobody types this field, so a fault in it is not the form's to show. */
export function parseTypedLines(json: string): TypedLine[] {
  try {
    return typedLinesShape.parse(JSON.parse(json || "[]"));
  } catch {
    throw refusedRequest(400, t("errors.unreadable"));
  }
}

function basisPoints(): z.ZodType<number> {
  return number(2)
    .pipe(numberRule(0, 100).nullable())
    .transform((percent) => Math.round((percent ?? 0) * 100));
}

/** A line's error is named `lines.` and its input. */
function linesField(): z.ZodType<QuoteLine[]> {
  const rules = z.object({
    name: line().pipe(requiredTextRule(PRODUCT_FIELDS.name.max)),
    quantity: number(0).pipe(numberRule(1, MAX_QUANTITY)),
    price: kurus().pipe(numberRule(0, MAX_PRICE_KURUS, formatLira).nullable()),
    discount: basisPoints(),
    vat: number(0).pipe(numberRule(0, 100)),
    note: line().pipe(textRule(MAX_LINE_NOTE_LENGTH)),
  });
  return verbatim().transform((json, context) => {
    const faulty: number[] = [];
    const lines = parseTypedLines(json).flatMap((typed, index) => {
      const { data, error } = rules.safeParse(typed);
      for (const { message, path } of error?.issues ?? [])
        context.addIssue({ code: "custom", message, path: [inputName(path[0] as LineField, typed.key)] });
      if (!data) faulty.push(index + 1);
      if (!data) return [];
      const { price, discount, vat, ...rest } = data;
      const { productId, code, finish, photoId } = typed;
      const amounts = { unitKurus: price, discountBasisPoints: discount, vatPercent: vat };
      return { productId, code, finish, photoId, ...rest, ...amounts };
    });
    const problem =
      faulty.length > 0 ? t("admin:quotes.problems.faulty", { rows: faulty.join(", ") }) : sizeProblem(lines);
    if (problem) context.addIssue(problem);
    return lines;
  });
}

export function editorForm(): EditForm<QuoteDraft> {
  const form = defineForm(
    {
      name: line().pipe(requiredTextRule(100)),
      phone: line()
        .pipe(textRule(40))
        .refine((text) => text === "" || isPhone(text), t("wrongDigits")),
      email: emailField(),
      company: line().pipe(textRule(200)),
      city: line().pipe(textRule(100)),
      address: paragraphs().pipe(textRule(300)),
      taxOffice: line().pipe(textRule(80)),
      taxNumber: taxNumberField(),
      lines: {
        read: linesField(),
        show: (lines: QuoteLine[]) =>
          linesText(lines.map((stored, index) => ({ ...typedLineOf(stored), key: index + 1 }))),
      },
      discountKind: line().pipe(z.enum(["percent", "amount"], t("admin:rules.required"))),
      discount: line(),
      ...termsFields(),
    },
    { label: (name) => t(`admin:quotes.fields.${name}`) },
  );
  const schema = form.schema.transform((typed, context) => {
    const {
      lines,
      discountKind: kind,
      discount,
      validDays,
      leadTime,
      paymentTerms,
      remarks,
      ...customer
    } = typed;
    const amount = kurus()
      .pipe(numberRule(0, totalsOf(lines).subtotalKurus, formatLira).nullable())
      .transform((value) => value ?? 0);
    const { data: value = 0, error } = (kind === "amount" ? amount : basisPoints()).safeParse(discount);
    for (const { message } of error?.issues ?? [])
      context.addIssue({ code: "custom", message, path: ["discount"] });
    return {
      customer,
      offer: { lines, discount: { kind, value }, validDays, leadTime, paymentTerms, remarks },
    };
  });
  return {
    ...form,
    schema,
    valuesOf({ customer, offer }) {
      const { kind, value } = offer.discount;
      const discount = value === 0 ? "" : kind === "amount" ? formatAmount(value) : percentText(value);
      return form.valuesOf({ ...customer, ...offer, discountKind: kind, discount });
    },
  };
}

export async function storedEditorForm(db: Reader, draft: QuoteDraft, version: number): Promise<StoredForm> {
  const stored = await storedForm(db, editorForm(), { ...draft, version });
  return { ...stored, pictures: await picturesOf(db, [draft.offer]) };
}
