import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import type { Progress } from "~/features/panel/english/phrase";
import { listProgress } from "~/features/panel/english/queries.server";
import { PreviewLink } from "~/features/panel/layout/preview-link";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import { englishSetting, type English } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { useIsAdmin } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { pathIn } from "~/lib/language";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { Route } from "./+types/overview";

export async function loader(args: Route.LoaderArgs): Promise<{ english: English; progress: Progress[] }> {
  const { app } = panel(args);
  return { english: await englishSetting.get(app), progress: await listProgress(app.db.read) };
}

export default function EnglishSite({ loaderData: { english, progress } }: Route.ComponentProps): ReactNode {
  const isAdmin = useIsAdmin();
  return (
    <div className="max-w-3xl">
      <ScreenHeader title={t("admin:english.title")} text={t("admin:english.text")}>
        {english.isOn && <PreviewLink to={pathIn("en", href("/"))} />}
      </ScreenHeader>
      <div className="space-y-4">
        <SettingCard
          title={t("admin:english.settings.title")}
          text={t("admin:english.settings.text")}
          editPath={isAdmin ? href("/admin/english/settings") : null}
        >
          <SettingValues
            values={[
              [
                t("admin:english.settings.state"),
                t(english.isOn ? "admin:english.settings.on" : "admin:english.settings.off"),
              ],
              [
                t("admin:english.settings.fields.currency"),
                t(
                  english.currency
                    ? `admin:rates.names.${english.currency}`
                    : "admin:english.settings.noPrices",
                ),
              ],
            ]}
          />
        </SettingCard>
        {progress.length > 0 && (
          <SettingCard
            title={t("admin:english.translations")}
            text={t("admin:english.translationsText")}
            editPath={null}
          >
            <ul className="-my-4 divide-y">
              {progress.map((each) => (
                <GroupRow key={each.group} {...each} />
              ))}
            </ul>
          </SettingCard>
        )}
      </div>
      <Outlet />
    </div>
  );
}

function GroupRow({ group, waiting }: Progress): ReactNode {
  return (
    <li>
      <Link
        to={href("/admin/english/texts/:group", { group }) + (waiting > 0 ? "" : "?show=all")}
        className="flex min-h-14 items-center gap-3 py-2 hover:text-accent"
      >
        <span className="min-w-0 flex-1 font-medium">{t(`admin:english.groups.${group}`)}</span>
        <span className={clsx("shrink-0 text-sm", waiting > 0 ? "font-medium text-accent" : "text-muted")}>
          {waiting > 0
            ? t(group === "products" ? "admin:english.waitingProducts" : "admin:english.waitingTexts", {
                total: formatNumber(waiting),
              })
            : t("admin:english.complete")}
        </span>
        <ChevronRight size={18} className="text-muted" />
      </Link>
    </li>
  );
}
