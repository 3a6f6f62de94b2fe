import type { ReactNode } from "react";
import { Form, redirect, useNavigation } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { hasSample, previewRemoval, type RemovalPreview } from "~/features/panel/sample/queries.server";
import { runRemoveSample } from "~/features/panel/sample/tasks.server";
import { panel, PANEL_HOME, requireAdmin } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { attempt, success, redirectToUnfilteredList } from "~/platform/replies.server";
import { Button, ButtonLink } from "~/ui/button";
import type { Route } from "./+types/sample";

const OUTCOMES = ["deleted", "hidden", "trimmed", "reviewed"] as const;

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<RemovalPreview> {
  const { app } = panel(args);
  if (!(await hasSample(app))) throw redirect(PANEL_HOME);
  return previewRemoval(app.db.read);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    await runRemoveSample(app, actor);
    return success(t("admin:sample.removed"));
  });
  return redirectToUnfilteredList(args, PANEL_HOME, toast);
}

export default function RemoveSample({ loaderData: preview }: Route.ComponentProps): ReactNode {
  const isPending = useNavigation().formMethod === "POST";
  return (
    <>
      <ScreenHeader title={t("admin:sample.title")} text={t("admin:sample.notice")} />
      <Form method="post" className="card max-w-2xl space-y-3 p-4 sm:p-6">
        <p>{t("admin:sample.goes")}</p>
        <p>{t("admin:sample.stays")}</p>
        {OUTCOMES.filter((outcome) => preview[outcome].length > 0).map((outcome) => (
          <section key={outcome} className="border-t pt-3 text-sm">
            <h2 className="font-semibold">{t(`admin:sample.${outcome}.title`)}</h2>
            <p className="text-muted">{t(`admin:sample.${outcome}.text`)}</p>
            <ul className="mt-1.5 list-disc space-y-0.5 pl-5">
              {preview[outcome].map((name, index) => (
                <li key={index}>{name}</li>
              ))}
            </ul>
          </section>
        ))}
        <p className="font-semibold">{t("admin:confirmDelete.warning")}</p>
        <div className="flex flex-wrap gap-3 pt-3">
          <ButtonLink to={href("/admin")} variant="secondary">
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
