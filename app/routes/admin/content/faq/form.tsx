import type { ReactNode } from "react";
import type { ShouldRevalidateFunctionArgs } from "react-router";
import { updateEntry, createEntry } from "~/features/content/pages/faq/commands.server";
import type { FaqCategory } from "~/features/content/pages/faq/faq";
import { findEntry, listFaqCategories } from "~/features/content/pages/faq/queries.server";
import { entryForm } from "~/features/content/pages/faq/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ categories: FaqCategory[]; stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  const categories = await listFaqCategories(db);
  if (id === null) return { categories };
  return { categories, stored: await storedForm(db, entryForm(), found(await findEntry(db, id))) };
}

export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return args.nextParams.id ? paramsChanged(args) : args.defaultShouldRevalidate;
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, entryForm(), {
    create: createEntry,
    update: updateEntry,
    reload: () => loader(args),
    list: href("/admin/faq"),
    done: { created: t("admin:pages.faq.created"), updated: t("admin:pages.faq.updated") },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:pages.faq.fields");

export default function FaqEntryDialog({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { categories, stored } = loaderData;
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:pages.faq.editTitle" : "admin:pages.faq.newTitle")}
      stored={stored}
      reply={actionData}
    >
      <TextField {...field("question")} required />
      <TextAreaField {...field("answer")} rows={7} required hint={t("admin:pages.markdownHint")} />
      <SelectField
        {...field("category_id")}
        options={[
          { value: "", label: t("admin:pages.faq.noCategory") },
          ...categories.map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
      />
    </FormDialog>
  );
}
