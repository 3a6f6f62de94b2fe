import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import { homeContent, type HomeContent } from "~/features/content/homepage/content.server";
import { SectionList } from "~/features/content/homepage/section-list";
import { SECTION_NAMES, type HomeSection } from "~/features/content/homepage/sections";
import { listSections, moveSection, setSectionVisible } from "~/features/content/homepage/sections.server";
import { PreviewLink } from "~/features/panel/layout/preview-link";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { attempt, found, redirectBack, success } from "~/platform/replies.server";
import { DetailList } from "~/ui/detail-list";
import type { Route } from "./+types/overview";

const QUICK_LINKS = [
  { to: href("/admin/hero-slider"), label: "admin:nav.slider" },
  { to: href("/admin/products"), label: "products" },
  { to: href("/admin/campaigns"), label: "site:nav.campaigns" },
] as const;

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ content: HomeContent; sections: HomeSection[] }> {
  const { app } = panel(args);
  return { content: await homeContent.get(app), sections: await listSections(app.db.read) };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const verb = found(["show", "hide", "up", "down"].find((candidate) => fields.has(candidate)));
  const name = found(oneOf(SECTION_NAMES, fields.get(verb)));
  const toast = await attempt(t("admin:failed"), async () => {
    const isMove = verb === "up" || verb === "down";
    await (isMove
      ? moveSection(app, actor, name, verb === "up" ? -1 : 1)
      : setSectionVisible(app, actor, name, verb === "show"));
    return success(t(isMove ? "admin:homepage.moved" : "admin:homepage.visibilityUpdated"));
  });
  return redirectBack(args, href("/admin/homepage"), { toast });
}

export default function Homepage({ loaderData: { content, sections } }: Route.ComponentProps): ReactNode {
  const names = Object.keys(content) as (keyof HomeContent)[];
  return (
    <>
      <ScreenHeader title={t("admin:homepage.title")} text={t("admin:homepage.text")}>
        <PreviewLink to={href("/")} />
      </ScreenHeader>
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <section className="card min-w-0 px-4 pt-4 sm:px-6">
          <h2 className="mb-3 font-semibold">{t("admin:homepage.sectionsTitle")}</h2>
          <SectionList saved={sections} />
        </section>
        <div className="min-w-0 space-y-4">
          <section className="card space-y-3 p-4 sm:px-6">
            <h2 className="font-semibold">{t("admin:homepage.contentTitle")}</h2>
            <p className="text-caption text-muted">{t("admin:homepage.heroHint")}</p>
            <DetailList
              className="text-sm"
              details={names.map((name) => [t(`admin:homepage.fields.${name}`), content[name]])}
            />
            <MainAction to={href("/admin/homepage/edit")} label={t("admin:edit")} icon={Pencil} />
          </section>
          <section className="card p-4 sm:px-6">
            <h2 className="mb-3 font-semibold">{t("admin:homepage.quickLinks")}</h2>
            <div className="flex flex-wrap gap-2">
              {QUICK_LINKS.map(({ to, label }) => (
                <Link key={to} to={to} className="chip">
                  {t(label)}
                </Link>
              ))}
            </div>
          </section>
        </div>
      </div>
      <Outlet />
    </>
  );
}
