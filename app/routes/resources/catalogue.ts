import { setTimeout as sleep } from "node:timers/promises";
import { currentEdition } from "~/features/content/print/download.server";
import { fileOf } from "~/features/content/print/runs.server";
import { downloadSetting } from "~/features/settings/settings.server";
import { currentLanguage } from "~/lib/language";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { fileDownload } from "~/platform/files/downloads.server";
import type { Route } from "./+types/catalogue";

const PATIENCE_MS = 10_000;

export async function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const app = context.get(appContext);
  const missing = new Response(t("errors.notFound"), { status: 404 });
  if (!(await downloadSetting.get(app)).isOffered) return missing;
  const made = await currentEdition(app, currentLanguage());
  await Promise.race([made?.finished, sleep(PATIENCE_MS, null, { ref: false })]);
  if (made?.run.error) return new Response(t("paper:pdfFailed"), { status: 503 });
  // A price may have changed during the wait.
  const isCurrent = made?.run.bytes && (await currentEdition(app, currentLanguage()))?.run === made.run;
  const download = isCurrent && (await fileDownload(request, fileOf(app, made.run.id), made.run.fileName));
  return (
    download ||
    new Response(t("paper:print.wait"), {
      status: 503,
      headers: { Refresh: "5", "Retry-After": "5", "Cache-Control": "no-store" },
    })
  );
}
