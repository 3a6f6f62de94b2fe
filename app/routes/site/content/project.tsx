import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { NotFoundPage } from "~/features/content/layout/not-found-page";
import { Page } from "~/features/content/layout/page";
import type { PublicProject } from "~/features/content/projects/project";
import { ProjectPage } from "~/features/content/projects/project-page";
import { findPublicProject } from "~/features/content/projects/queries.server";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import type { Reply } from "~/platform/replies.server";
import type { Route } from "./+types/project";

export const handle: RouteHandle = { cache: "untilChange" };

export async function loader({
  params,
  url,
  context,
}: Route.LoaderArgs): Promise<Reply<PublicProject | null>> {
  const project = await findPublicProject(context.get(appContext), params.slug);
  if (!project) return data(null, 404);
  if (project.slug !== params.slug)
    throw redirect(href("/projects/:slug", { slug: project.slug }) + url.search, 301);
  return data(project);
}

export default function Project({ loaderData: project }: Route.ComponentProps): ReactNode {
  if (!project) return <NotFoundPage />;
  return (
    <Page name={project.title} trail={[{ label: t("site:projects.title"), to: href("/projects") }]}>
      <PageMeta
        title={project.title}
        description={project.summary || project.title}
        image={project.cover}
        type="article"
      />
      <ProjectPage project={project} />
    </Page>
  );
}
