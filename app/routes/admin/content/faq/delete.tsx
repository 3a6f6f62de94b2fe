import type { ReactNode } from "react";
import { deleteEntry } from "~/features/content/pages/faq/commands.server";
import type { FaqEntry } from "~/features/content/pages/faq/faq";
import { findEntry } from "~/features/content/pages/faq/queries.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<FaqEntry> {
  return found(await findEntry(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteEntry, { list: href("/admin/faq"), done: t("admin:pages.faq.deleted") });
}

export default function DeleteFaqEntry({ loaderData: { question } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:pages.faq.deleteTitle")}
      question={t("admin:pages.faq.deleteQuestion", { name: question })}
    />
  );
}
