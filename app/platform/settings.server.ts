import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import type { Reader } from "@database/connection";
import { nextVersion } from "@database/expressions";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "./app.server";
import { cachedUntilAnyChange } from "./cache.server";
import type { Activity, ActivityTopic, Actor, Change } from "./changes.server";
import { requireVersion } from "./refusal";
import { getTranslations, textKey, type Translatable } from "./translations.server";

export interface StoredSetting<Value> {
  value: Value;
  /** Zero until it is first written. */
  version: number;
  /** The fields that still hold the sample's values. */
  sampleFields: (keyof Value)[];
}

export interface Setting<Value, Name extends string = string> {
  name: Name;
  /** What the English site translates. */
  wording: Translatable;
  defaults: () => Value;
  /** Cached, for pages, in the request's language. */
  get: (app: App) => Promise<Value>;
  /** For editors, and inside transactions. */
  read: (db: Reader) => Promise<StoredSetting<Value>>;
  write: (change: Change, value: Value) => Promise<void>;
  /**
   * Saves an edit form. Fields that `edit` omits keep their values. It logs the activity `name.updated`, and only
   * type-checks once that activity has a text.
   */
  update: (
    this: { name: ActivityTopic<"updated"> },
    app: App,
    actor: Actor,
    version: number,
    edit: Partial<Value>,
  ) => Promise<Activity>;
}

interface Options<Value> extends Omit<Translatable<keyof Value & string>, "place"> {
  fileIdsOf?: (value: Value) => (string | null)[];
}

/** Give every field a default: the site shows those until the owner writes, and rows from older versions still read. */
export function defineSetting<Value extends object, Name extends string = string>(
  name: Name,
  schema: z.ZodType<Value>,
  { fileIdsOf = () => [], names, texts }: Options<NoInfer<Value>> = {},
): Setting<Value, Name> {
  const read: Setting<Value>["read"] = async (db) => {
    const row = await db.selectFrom("settings").selectAll().where("name", "=", name).executeTakeFirst();
    return {
      value: schema.parse(JSON.parse(row?.value ?? "{}")),
      version: row?.version ?? 0,
      sampleFields: JSON.parse(row?.sampleFields ?? "[]") as (keyof Value)[],
    };
  };

  const write: Setting<Value>["write"] = async ({ tx, isSample }, value) => {
    const stored = await read(tx);
    const sampleFields = (Object.keys(value) as (keyof Value)[]).filter((field) =>
      isDeepStrictEqual(value[field], stored.value[field]) ? stored.sampleFields.includes(field) : isSample,
    );
    const row = { value: JSON.stringify(value), isSample, sampleFields: JSON.stringify(sampleFields) };
    await tx
      .insertInto("settings")
      .values({ name, ...row })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ ...row, version: nextVersion }))
      .execute();
    await tx.deleteFrom("settingFiles").where("name", "=", name).execute();
    for (const fileId of new Set(fileIdsOf(value))) {
      if (fileId) await tx.insertInto("settingFiles").values({ name, fileId }).execute();
    }
  };

  const wording = { place: name, names, texts };
  const inEnglish = async (app: App): Promise<Value> => {
    const { value, defaults } = await inLanguage(DEFAULT_LANGUAGE, async () => ({
      ...(await read(app.db.read)),
      defaults: schema.parse({}),
    }));
    const translations = await getTranslations(app);
    // A built-in text has its own English, even once a form has saved it.
    const builtIn = (Object.keys(value) as (keyof Value & string)[]).filter(
      (field) =>
        value[field] === defaults[field] &&
        !translations.find(textKey(name, undefined, field), String(value[field])),
    );
    const english = schema.parse({});
    const own = { ...wording, texts: texts?.filter((field) => !builtIn.includes(field)) };
    return {
      ...translations.of(value, own),
      ...Object.fromEntries(builtIn.map((field) => [field, english[field]])),
    };
  };
  return {
    name,
    wording,
    defaults: () => schema.parse({}),
    get: cachedUntilAnyChange(async (app) =>
      currentLanguage() === DEFAULT_LANGUAGE ? (await read(app.db.read)).value : inEnglish(app),
    ),
    read,
    write,
    update(app, actor, version, edit) {
      return app.changes.commit(actor, async (change) => {
        const { value } = requireVersion(version, await read(change.tx));
        await write(change, { ...value, ...edit });
        return { action: `${this.name}.updated`, label: "" };
      });
    },
  };
}
