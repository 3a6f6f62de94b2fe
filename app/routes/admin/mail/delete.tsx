import type { ReactNode } from "react";
import { discardMail } from "~/features/mail/commands.server";
import { findUnsentMail, type UnsentMail } from "~/features/mail/queries.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<UnsentMail> {
  return found(await findUnsentMail(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, discardMail, {
    list: href("/admin/mail"),
    done: t("admin:mail.unsent.discarded"),
  });
}

export default function DiscardMail({ loaderData: { recipient, subject } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:mail.unsent.discardTitle")}
      question={t("admin:mail.unsent.discardQuestion", { recipient, subject })}
    />
  );
}
