import type { ReactNode } from "react";
import { discardMail } from "~/features/mail/commands.server";
import { findUnsentMail, type UnsentMail } from "~/features/mail/queries.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<UnsentMail> {
  return found(await findUnsentMail(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await discardMail(app, actor, id);
    return success(t("admin:mail.unsent.discarded"));
  });
  return redirectToList(args, "/admin/mail", toast);
}

export default function DiscardMail({ loaderData: { recipient, subject } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:mail.unsent.discardTitle")}
      question={t("admin:mail.unsent.discardQuestion", { recipient, subject })}
    />
  );
}
