import type { ReactNode } from "react";
import { createSpecification } from "~/features/catalogue/specification-admin/commands.server";
import {
  countProductsWith,
  findSpecification,
} from "~/features/catalogue/specification-admin/queries.server";
import { specificationForm } from "~/features/catalogue/specification-admin/schema.server";
import { runUpdateSpecification } from "~/features/catalogue/specification-admin/tasks.server";
import { SPECIFICATION_KINDS, SPECIFICATION_LIMITS } from "~/features/catalogue/specifications/specification";
import { editedId, submitRecord } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, SelectField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm; productCount: number }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  if (id === null) return { productCount: 0 };
  return {
    stored: await storedForm(db, specificationForm(), found(await findSpecification(db, id))),
    productCount: await countProductsWith(db, id),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, specificationForm(), {
    create: createSpecification,
    update: runUpdateSpecification,
    reload: () => loader(args),
    list: href("/admin/specifications"),
    done: { created: t("admin:specifications.created"), updated: t("admin:specifications.updated") },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:specifications.fields");

export default function SpecificationDialog({
  loaderData,
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { stored, productCount } = loaderData;
  const hasNumbers = productCount > 0 && stored?.baseline.values.kind === "number";
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:specifications.editTitle" : "admin:specifications.newTitle")}
      size="small"
      stored={stored}
      defaults={{ kind: "choice", is_filter: "on" }}
      reply={actionData}
    >
      {/* The chosen kind shows and hides the last two fields through CSS, which needs no JavaScript. */}
      <div className="group grid gap-4">
        <TextField {...field("name")} required maxLength={SPECIFICATION_LIMITS.name} />
        <SelectField
          {...field("kind")}
          options={SPECIFICATION_KINDS.map((value) => ({
            value,
            label: t(`admin:specifications.kinds.${value}`),
          }))}
          hint={
            productCount > 0
              ? t("admin:specifications.hints.kindInUse", { total: formatNumber(productCount) })
              : t("admin:specifications.hints.kind")
          }
        />
        <TextField
          {...field("unit")}
          maxLength={SPECIFICATION_LIMITS.unit}
          autoCapitalize="none"
          hint={t(hasNumbers ? "admin:specifications.hints.unitInUse" : "admin:specifications.hints.unit")}
          className="group-has-[option:checked:not([value=number])]:hidden"
        />
        <CheckboxField
          {...field("is_filter")}
          hint={t("admin:specifications.hints.filter")}
          className="group-has-[[value=text]:checked]:hidden"
        />
      </div>
    </FormDialog>
  );
}
