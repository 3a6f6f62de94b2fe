import { z } from "zod";
import type { Reader } from "@database/connection";
import { valueList, type FormValue, type FormValues } from "~/lib/forms";
import { splitImageValue, type ImageField } from "~/lib/picture";
import { findPictures } from "~/platform/files/images.server";
import type { StoredSetting } from "~/platform/settings.server";
import { formatterOf, line } from "./fields.server";
import type { FileField } from "./file-fields.server";
import type { FormDefinition, StoredForm } from "./submit.server";

export interface Field<Value> {
  /** The input's name, where it is not the key in snake case. */
  name?: string;
  read: z.ZodType<Value>;
  /** How an editor shows a stored value, where the reader's own format does not fit. */
  show?: (value: never) => FormValue;
  file?: FileField;
}

/** By the key that each value has in the record. */
type Fields = Record<string, z.ZodType | Field<unknown>>;

type ValueOf<Of extends Fields> = {
  -readonly [Key in keyof Of]: z.output<Of[Key] extends Field<unknown> ? Of[Key]["read"] : Of[Key]>;
};

type SnakeCase<Key> = Key extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : "";

type NameOf<Of extends Fields> = {
  [Key in keyof Of]: Of[Key] extends { name: infer Name } ? Name : SnakeCase<Key>;
}[keyof Of];

interface Options<Of extends Fields> extends Pick<
  FormDefinition<unknown>,
  "requiredMessage" | "secretFields"
> {
  /** Names a field in an edit conflict. */
  label: (name: NameOf<Of>) => string;
  /** Rules about several fields, with the options of zod's `refine`. */
  checks?: ({ test: (value: ValueOf<Of>) => boolean } & z.core.$ZodCustomParams)[];
}

/** A form that can also be filled from a stored record. */
export interface EditForm<Value, Stored = Value> extends FormDefinition<Value> {
  valuesOf: (record: Stored) => FormValues;
  label: (name: string) => string;
}

/** One list of fields gives both directions: from inputs to a record, and from a record to inputs. */
export function defineForm<const Of extends Fields>(
  fields: Of,
  { label, checks = [], ...options }: Options<Of>,
): EditForm<ValueOf<Of>> {
  const list = Object.entries(fields).map(([key, field]) => ({
    key,
    name: key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    ...(field instanceof z.ZodType ? ({ read: field } as Field<unknown>) : field),
  }));
  const recordOf = (form: Record<string, unknown>): ValueOf<Of> =>
    Object.fromEntries(list.map(({ key, name }) => [key, form[name]])) as ValueOf<Of>;
  const inputs = checks.reduce(
    (schema, { test, ...params }) => schema.refine((form) => test(recordOf(form)), params),
    z.object(Object.fromEntries(list.map(({ name, read }) => [name, read]))),
  );
  return {
    ...options,
    schema: inputs.transform(recordOf),
    files: list.flatMap(({ file }) => file ?? []),
    label: (name) => label(name as NameOf<Of>),
    valuesOf: (record) =>
      Object.fromEntries(
        list
          .filter(({ name }) => !options.secretFields?.includes(name))
          .map(({ key, name, read, show }) => [name, (show ?? formatterOf(read))(record[key] as never)]),
      ),
  };
}

/** Repeating rows, each with the fields of `row`. Their inputs are named like `lines[0].price`. */
export function rows<Row, Stored>(
  row: EditForm<Row, Stored>,
  max: number,
  tooMany: string,
): { read: z.ZodType<Row[]>; show: (stored: Stored[]) => FormValues[] } {
  // A row of unticked checkboxes sends nothing.
  const list = z.array(z.preprocess((sent) => sent ?? {}, row.schema)).max(max, tooMany);
  return { read: list.prefault([]), show: (stored) => stored.map(row.valuesOf) };
}

/** For a form whose rules depend on one of its own fields, as its amounts do on its currency. */
export function chosenBy<Value>(
  schemaFor: (sent: Record<string, unknown>) => z.ZodType<Value>,
): z.ZodType<Value> {
  return z.record(z.string(), z.unknown()).transform((sent, context) => {
    const parsed = schemaFor(sent).safeParse(sent);
    for (const { path, message } of parsed.error?.issues ?? [])
      context.addIssue({ code: "custom", path, message });
    return parsed.success ? parsed.data : z.NEVER;
  });
}

/** A field for one image, whose value is the file's id. */
export function image<Name extends string>(file: ImageField<Name>): Field<string | null> & { name: Name } {
  return { name: file.name, read: line().transform((id) => id || null), show: valueList, file };
}

/** What an editor's loader returns. */
export async function storedForm<Stored>(
  db: Reader,
  form: EditForm<unknown, Stored>,
  record: NoInfer<Stored> & { version: number },
): Promise<StoredForm> {
  const values = form.valuesOf(record);
  const fileIds = (form.files ?? []).flatMap(({ name }) =>
    valueList(values[name]).map((value) => splitImageValue(value).id),
  );
  return {
    baseline: { version: record.version, values },
    pictures: [...(await findPictures(db, fileIds)).values()],
    labels: Object.fromEntries(Object.keys(values).map((name) => [name, form.label(name)])),
  };
}

export async function storedSettingForm<Stored>(
  db: Reader,
  form: EditForm<unknown, Stored>,
  setting: { read: (db: Reader) => Promise<Pick<StoredSetting<NoInfer<Stored>>, "value" | "version">> },
): Promise<StoredForm> {
  const { value, version } = await setting.read(db);
  return storedForm(db, form, { ...value, version });
}
