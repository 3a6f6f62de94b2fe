import type { ReactNode } from "react";
import { data } from "react-router";
import { NotFoundPage } from "~/features/content/layout/not-found-page";
import { Page, PageTitle } from "~/features/content/layout/page";
import type { ProjectCardData } from "~/features/content/projects/project";
import { ProjectCards } from "~/features/content/projects/project-cards";
import { listProjectCards } from "~/features/content/projects/queries.server";
import { PageMeta } from "~/features/content/seo/page-meta";
import { requestedPage, type Paging } from "~/lib/paging";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import type { Reply } from "~/platform/replies.server";
import { Pagination } from "~/ui/pagination";
import type { Route } from "./+types/projects";

export const handle: RouteHandle = { cache: "untilChange", query: ["page"] };

export async function loader({
  url,
  context,
}: Route.LoaderArgs): Promise<Reply<{ projects: ProjectCardData[]; paging: Paging }>> {
  const page = await listProjectCards(context.get(appContext), requestedPage(url.searchParams));
  return data(page, page.projects.length > 0 ? 200 : 404);
}

export default function Projects({ loaderData: { projects, paging } }: Route.ComponentProps): ReactNode {
  if (projects.length === 0) return <NotFoundPage />;
  const title = t("site:projects.title");
  return (
    <Page name={title}>
      <PageMeta
        title={title}
        description={t("site:projects.text")}
        image={projects[0]?.cover}
        page={paging.page}
      />
      <PageTitle>{title}</PageTitle>
      <p className="mt-3 mb-7 text-muted lg:mb-10">{t("site:projects.text")}</p>
      <ProjectCards projects={projects} heading="h2" isLarge />
      <Pagination paging={paging} />
    </Page>
  );
}
