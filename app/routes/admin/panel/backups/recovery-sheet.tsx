import type { ReactNode } from "react";
import { Form, redirect } from "react-router";
import { confirmSheetKept } from "~/features/panel/backup/offsite/commands.server";
import { findRecoverySheet } from "~/features/panel/backup/offsite/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { attempt, redirectToList, success } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import type { Route } from "./+types/recovery-sheet";

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ variables: string; site: string; now: number }> {
  const { app, session } = panel(args);
  const repository = await findRecoverySheet(app, session.user.id);
  if (!repository) throw redirect(href("/admin/backups"));
  const variables = Object.entries(repository)
    .map(([name, value]) => `${name}=${value}`)
    .join("\n");
  return { variables, site: args.url.host, now: app.now() };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    await confirmSheetKept(app, actor);
    return success(t("admin:offsite.sheet.confirmed"));
  });
  return redirectToList(args, "/admin/backups", toast);
}

const CODE =
  "mt-2 block rounded-lg bg-wash p-3 text-caption leading-relaxed whitespace-pre-wrap wrap-anywhere print:border";
const WITH_DOCKER = `chown -R 1000:1000 transfer
docker compose run --rm site sh -c \\
  'env $(cat /transfer/kurtarma.env) vitrin restore --offsite'
docker compose up -d --wait`;
const WITHOUT_DOCKER = "env $(cat kurtarma.env) npx vitrin restore --offsite";

export default function RecoverySheet({
  loaderData: { variables, site, now },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:offsite.sheet.title")} text={`${site} · ${formatDateTime(now)}`} />
      <article className="card max-w-3xl space-y-5 p-4 text-sm sm:p-6 print:border-0 print:p-0">
        <Callout tone="attention" title={t("admin:offsite.sheet.warning")}>
          <p>{t("admin:offsite.sheet.warningText")}</p>
        </Callout>
        <h2 className="font-semibold">{t("admin:offsite.sheet.howTo")}</h2>
        <ol className="list-decimal space-y-4 pl-5">
          <li>{t("admin:offsite.sheet.install")}</li>
          <li>
            {t("admin:offsite.sheet.file")}
            <code data-variables className={CODE}>
              {variables}
            </code>
          </li>
          <li>
            {t("admin:offsite.sheet.command")}
            <code className={CODE}>{WITH_DOCKER}</code>
            <span className="mt-2 block">{t("admin:offsite.sheet.withoutDocker")}</span>
            <code className={CODE}>{WITHOUT_DOCKER}</code>
          </li>
          <li>{t("admin:offsite.sheet.after")}</li>
        </ol>
        <Form
          data-save
          method="post"
          className="flex flex-wrap gap-3 border-t pt-5 *:max-sm:w-full print:hidden"
        >
          <Button type="button" onClick={() => window.print()} className="noscript:hidden">
            {t("admin:offsite.sheet.print")}
          </Button>
          <Button variant="secondary">{t("admin:offsite.sheet.kept")}</Button>
        </Form>
      </article>
    </>
  );
}
