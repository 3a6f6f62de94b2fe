import type { ReactNode } from "react";
import { Form, redirect, useNavigation } from "react-router";
import { ScreenHeader } from "~/features/panel-frame/screen-header";
import { removeSample } from "~/features/sample/commands.server";
import { hasSample } from "~/features/sample/queries.server";
import { panel, PANEL_HOME, requireAdmin } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { attempt, success, toWholeList } from "~/platform/replies.server";
import { Button, ButtonLink } from "~/ui/button";
import type { Route } from "./+types/sample";

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<null> {
  if (!(await hasSample(panel(args).app))) throw redirect(PANEL_HOME);
  return null;
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    await removeSample(app, actor);
    return success(t("admin:sample.removed"));
  });
  return toWholeList(args, PANEL_HOME, toast);
}

export default function RemoveSample(): ReactNode {
  const isPending = useNavigation().formMethod === "POST";
  return (
    <>
      <ScreenHeader title={t("admin:sample.title")} text={t("admin:sample.notice")} />
      <Form method="post" className="card max-w-2xl space-y-3 p-4 sm:p-6">
        <p>{t("admin:sample.goes")}</p>
        <p>
          {t("admin:sample.stays")}{" "}
          <strong className="font-semibold">{t("admin:confirmDelete.warning")}</strong>
        </p>
        <div className="flex flex-wrap gap-3 pt-3">
          <ButtonLink to="/admin" variant="secondary">
            {t("cancel")}
          </ButtonLink>
          <Button variant="danger" disabled={isPending}>
            {t(isPending ? "admin:confirmDelete.deleting" : "admin:sample.confirm")}
          </Button>
        </div>
      </Form>
    </>
  );
}
