import type { ReactNode } from "react";
import { Page } from "~/features/content/layout/page";
import { getAboutPage, type AboutPage } from "~/features/content/pages/about/queries.server";
import {
  Certificates,
  Figures,
  Intro,
  NextLinks,
  Story,
  Team,
  Values,
} from "~/features/content/pages/about/sections";
import { PageMeta } from "~/features/content/seo/page-meta";
import { useSite } from "~/features/settings/site";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/about";

export const handle: RouteHandle = { cache: "untilChange" };

export function loader({ context }: Route.LoaderArgs): Promise<AboutPage> {
  return getAboutPage(context.get(appContext));
}

export default function About({
  loaderData: { texts, picture, story, items },
}: Route.ComponentProps): ReactNode {
  const { brand } = useSite();
  const heading = texts.heading || brand.name;
  return (
    <Page name={t("site:nav.about")}>
      <PageMeta
        title={t("site:nav.about")}
        ownTitle={texts.metaTitle}
        description={texts.metaDescription || texts.intro || story?.summary || brand.tagline || heading}
        image={picture}
      />
      <Intro heading={heading} intro={texts.intro || brand.tagline} picture={picture} alt={texts.imageAlt} />
      <Figures items={items.figures} />
      {story && <Story title={story.title || t("site:pages.about.headings.story")} content={story.content} />}
      <Values title={texts.valuesTitle || t("site:pages.about.headings.values")} items={items.values} />
      <Team title={texts.teamTitle || t("site:pages.about.headings.team")} items={items.team} />
      <Certificates
        title={texts.certificatesTitle || t("site:pages.about.headings.certificates")}
        items={items.certificates}
      />
      <NextLinks title={texts.closingTitle || t("site:pages.about.headings.closing")} />
    </Page>
  );
}
