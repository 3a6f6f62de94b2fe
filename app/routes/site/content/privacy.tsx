import type { ReactNode } from "react";
import { Page, PageTitle } from "~/features/content/layout/page";
import { getPrivacyPage, type PrivacyPage } from "~/features/content/pages/privacy/queries.server";
import { PageMeta } from "~/features/content/seo/page-meta";
import { formatDate } from "~/lib/dates";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { Prose } from "~/ui/prose";
import type { Route } from "./+types/privacy";

export const handle: RouteHandle = { cache: "untilChange" };

export function loader({ context }: Route.LoaderArgs): Promise<PrivacyPage> {
  return getPrivacyPage(context.get(appContext));
}

export default function Privacy({
  loaderData: { title, summary, content, updatedAt },
}: Route.ComponentProps): ReactNode {
  return (
    <Page name={title}>
      <PageMeta title={title} description={summary} />
      <article className="grid items-start gap-6 lg:grid-cols-[24rem_1fr] lg:gap-20">
        <div className="min-w-0 max-lg:border-b max-lg:pb-6 lg:sticky lg:top-28">
          <PageTitle>{title}</PageTitle>
          {updatedAt !== null && (
            <p className="mt-3 text-sm text-muted">
              {t("site:pages.privacy.updatedAt")}{" "}
              <time dateTime={new Date(updatedAt).toISOString()}>{formatDate(updatedAt)}</time>
            </p>
          )}
        </div>
        <Prose content={content} className="max-w-3xl min-w-0 lg:pt-2" />
      </article>
    </Page>
  );
}
