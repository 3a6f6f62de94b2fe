import type { ReactNode } from "react";
import {
  countProductsWith,
  findSpecification,
} from "~/features/catalogue/specification-admin/queries.server";
import { runDeleteSpecification } from "~/features/catalogue/specification-admin/tasks.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string; effects: string[] }> {
  const db = panel(args).app.db.read;
  const { id, name, isFilter } = found(await findSpecification(db, idParam(args.params)));
  const total = await countProductsWith(db, id);
  if (total === 0) return { name, effects: [t("admin:specifications.deleteEffects.none")] };
  const effects = [
    t("admin:specifications.deleteEffects.values", { total: formatNumber(total) }),
    t("admin:specifications.deleteEffects.pages"),
  ];
  return { name, effects: isFilter ? [...effects, t("admin:specifications.deleteEffects.filter")] : effects };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, runDeleteSpecification, {
    list: href("/admin/specifications"),
    done: t("admin:specifications.deleted"),
  });
}

export default function DeleteSpecification({
  loaderData: { name, effects },
}: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:specifications.deleteTitle")}
      question={t("admin:specifications.deleteQuestion", { name })}
      effects={effects}
    />
  );
}
