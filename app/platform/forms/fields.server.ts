import { z } from "zod";
import type { Currency } from "~/lib/currency";
import { isEmail, normalizeEmail } from "~/lib/email";
import { valueList, type FormValue } from "~/lib/forms";
import { isAllowedLink, isWebAddress, withScheme } from "~/lib/links";
import { growsTooMuch } from "~/lib/markdown.server";
import { formatAmount } from "~/lib/money";
import { formatNumber, parseNumber, type ParsedNumber } from "~/lib/numbers";
import { isPhone, MAX_PHONE_LENGTH } from "~/lib/phone.server";
import { slugify } from "~/lib/slug";
import { cleanLine, cleanText } from "~/lib/turkish-text";
import { parseMoney } from "~/lib/typed-money";
import { t } from "~/locales/translate";

/** Readers turn what a browser sends into values; a field that is absent reads as blank. */
type FieldReader<Value> = z.ZodType<Value>;

type Formatter = (value: unknown) => FormValue;

// Not zod's codecs: encoding runs the rules, and an editor must open with a value that breaks them.
const formatters = new WeakMap<z.core.$ZodType, Formatter>();

/** How an editor shows a stored value. The reader that a schema starts with decides. */
export function formatterOf(schema: z.core.$ZodType): Formatter {
  return formatters.get(schema) ?? (schema instanceof z.ZodPipe ? formatterOf(schema.in) : asText);
}

function asText(value: unknown): string {
  return [value].flat().join("\n");
}

export function line(): FieldReader<string> {
  return reader(firstLine);
}

export function paragraphs(): FieldReader<string> {
  return reader((value) => cleanText(valueList(value)[0] ?? ""));
}

/** Exactly as typed, for passwords. */
export function verbatim(): FieldReader<string> {
  return reader((value) => valueList(value)[0] ?? "");
}

export function checkbox(): FieldReader<boolean> {
  return reader(
    (value) => valueList(value).some((item) => item !== "0" && item !== "false"),
    (ticked) => (ticked ? "on" : ""),
  );
}

export function repeated(): FieldReader<string[]> {
  return reader(valueList, (items) => [items].flat().map(String));
}

export function number(decimals: number): FieldReader<number | null> {
  return numeric(
    (text) => parseNumber(text.replace(/^%|(%|cm|kg|adet)$/i, "").trim(), decimals),
    decimals > 0 ? formatNumber : String,
  );
}

export function money(currency: Currency): FieldReader<number | null> {
  return numeric((text) => parseMoney(text, currency), formatAmount);
}

function firstLine(value: unknown): string {
  return cleanLine(valueList(value)[0] ?? "");
}

function reader<Value>(read: (value: unknown) => Value, format: Formatter = asText): FieldReader<Value> {
  const input = z.unknown().optional();
  formatters.set(input, format);
  return input.transform(read);
}

export function numeric(
  parse: (text: string) => ParsedNumber,
  format: (value: number) => string,
): FieldReader<number | null> {
  return reader(firstLine, (value) => (typeof value === "number" ? format(value) : "")).transform(
    (text, context) => {
      if (text === "") return null;
      const parsed = parse(text);
      if ("value" in parsed) return parsed.value;
      context.addIssue(t(`admin:numbers.${parsed.problem}`, { text }));
      return z.NEVER;
    },
  );
}

/** Rules check values, wherever they came from: a form, a sheet or the command line. */
export function textRule(maxLength: number): z.ZodString {
  return z.string().max(maxLength, t("admin:rules.tooLong", { max: formatNumber(maxLength) }));
}

export function requiredTextRule(maxLength: number): z.ZodString {
  return textRule(maxLength).min(1, t("admin:rules.required"));
}

export function markdownRule(maxLength: number): z.ZodString {
  return textRule(maxLength).refine(
    (text) => text.length > maxLength || !growsTooMuch(text),
    t("admin:rules.overgrown"),
  );
}

export function numberRule(min: number, max: number, format = formatNumber): z.ZodNumber {
  return z
    .number(t("admin:rules.required"))
    .min(min, t("admin:rules.tooSmall", { min: format(min) }))
    .max(max, t("admin:rules.tooBig", { max: format(max) }));
}

/** Gives the address in the one spelling that is stored. */
export function emailRule(): z.ZodString {
  return z.string().overwrite(normalizeEmail).refine(isEmail, t("invalidEmail"));
}

export function optionalEmailRule(): z.ZodString {
  return z
    .string()
    .overwrite(normalizeEmail)
    .refine((text) => text === "" || isEmail(text), t("invalidEmail"));
}

/** Blank, or a link that an admin may type. */
export function linkRule(): z.ZodString {
  return textRule(2000)
    .overwrite(withScheme)
    .refine((text) => text === "" || isAllowedLink(text), t("admin:rules.badLink"));
}

/** Blank, or an http or https address, such as a picture's on another site. */
export function webAddressRule(): z.ZodString {
  return textRule(2000)
    .overwrite(withScheme)
    .refine((text) => text === "" || isWebAddress(text), t("admin:rules.badWebAddress"));
}

/** Blank, for one that is made from the name, or text that gives a slug. */
export function slugRule(maxLength: number): z.ZodString {
  return textRule(maxLength).refine((text) => text === "" || slugify(text) !== "", t("admin:rules.badSlug"));
}

/** Blank, or a number that can be dialled. */
export function phoneField(): z.ZodType<string> {
  return line()
    .pipe(textRule(MAX_PHONE_LENGTH))
    .refine((text) => text === "" || isPhone(text), t("admin:rules.badPhone"));
}
