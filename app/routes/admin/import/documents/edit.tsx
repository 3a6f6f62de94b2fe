import type { ReactNode } from "react";
import { findDocument } from "~/features/import/documents/queries.server";
import { scopeOf, titleForm, titleVersion } from "~/features/import/documents/schema.server";
import { runTitleDocument } from "~/features/import/documents/tasks.server";
import { panel } from "~/features/users/guard.server";
import { withoutExtension } from "~/lib/document";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { found, redirectToList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/edit";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored: StoredForm; name: string; total: number }> {
  const db = panel(args).app.db.read;
  const { key, productId } = scopeOf(args.params);
  const document = found(await findDocument(db, key, productId));
  return {
    stored: await storedForm(db, titleForm(), { ...document, version: titleVersion(document) }),
    name: withoutExtension(document.fileName),
    total: productId ? 1 : document.productIds.length,
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const scope = scopeOf(args.params);
  return submitForm(args, titleForm(), {
    failure: t("admin:failed"),
    reload: async () => (await loader(args)).stored,
    async save({ title }, version) {
      await runTitleDocument(app, actor, scope, version, title);
      return redirectToList(args, scope.list, success(t("admin:documents.titled")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditDocument({
  loaderData: { stored, name, total },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:documents.editTitle")} size="small" stored={stored} reply={actionData}>
      <TextField
        name="title"
        label={t("admin:documents.titleField")}
        hint={t("admin:documents.titleHint", { name })}
      />
      {total > 1 && (
        <p className="text-sm">{t("admin:documents.titleForAll", { total: formatNumber(total) })}</p>
      )}
    </FormDialog>
  );
}
