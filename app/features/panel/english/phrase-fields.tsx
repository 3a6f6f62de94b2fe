import type { ReactNode } from "react";
import { groupsOf } from "~/lib/collections";
import { t } from "~/locales/translate";
import { CheckboxField, FieldNotes, useBoundField } from "~/ui/forms/fields";
import type { Phrase } from "./phrase";

export type ShownPhrase = Phrase & { input: string };

export function PhraseFields({ phrases }: { phrases: ShownPhrase[] }): ReactNode {
  return groupsOf(phrases, ({ owner }) => owner).map((own) => (
    <section key={own[0]?.key} className="space-y-5 not-first-of-type:border-t not-first-of-type:pt-6">
      <h2 className="font-semibold wrap-anywhere">{own[0]?.owner}</h2>
      {own.map(({ key, ...phrase }) => (
        <PhraseField
          key={key}
          {...phrase}
          showsLabel={own.some(({ label }) => label !== t("admin:english.fields.name"))}
        />
      ))}
    </section>
  ));
}

function PhraseField({
  input,
  label,
  source,
  isLong,
  isStale,
  showsLabel,
}: Omit<ShownPhrase, "key"> & { showsLabel: boolean }): ReactNode {
  const { field, initial, control } = useBoundField(input);
  const props = { ...control, lang: "en", defaultValue: initial[0] };
  return (
    <div>
      {showsLabel && <p className="mb-1 text-caption text-muted">{label}</p>}
      <div className="grid gap-x-6 gap-y-1.5 md:grid-cols-2">
        <label htmlFor={control.id} className="min-w-0 wrap-anywhere whitespace-pre-line md:py-2.5">
          {source || t("admin:english.noSource")}
        </label>
        <div className="flex min-w-0 flex-col">
          {isLong ? (
            <textarea {...props} rows={3} className="control block grow py-2.5" />
          ) : (
            <input {...props} type="text" autoComplete="off" className="control" />
          )}
          <FieldNotes field={field} hint={isStale && t("admin:english.stale")} />
          {isStale && <CheckboxField name={`${input}_ok`} label={t("admin:english.stillRight")} />}
        </div>
      </div>
    </div>
  );
}
