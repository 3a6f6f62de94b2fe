import { FolderTree, Star } from "lucide-react";
import type { ReactNode } from "react";
import type { PublicCategory } from "~/features/catalogue/categories/category";
import { listFeaturedIds } from "~/features/catalogue/featured/queries.server";
import { readPublicCards, type ProductCardData } from "~/features/catalogue/listing/cards.server";
import { listCategoriesUnder } from "~/features/catalogue/listing/categories.server";
import { CategoryCards } from "~/features/catalogue/listing/category-cards";
import { ProductGrid } from "~/features/catalogue/listing/product-grid";
import type { PostCardData } from "~/features/content/blog/post";
import { HomePosts } from "~/features/content/blog/post-cards";
import { listHomePosts } from "~/features/content/blog/queries.server";
import { FurnitureStoreData } from "~/features/content/contact/store-data";
import { homeContent, type HomeContent } from "~/features/content/homepage/content.server";
import { Hero } from "~/features/content/homepage/hero";
import type { SectionName } from "~/features/content/homepage/sections";
import { listSections } from "~/features/content/homepage/sections.server";
import { listPublicSlides } from "~/features/content/homepage/slides/queries.server";
import type { Slide } from "~/features/content/homepage/slides/slide";
import { listPublicVideoBanners } from "~/features/content/homepage/video-banners/queries.server";
import { WithSideBanners } from "~/features/content/homepage/video-banners/side-banners";
import type { VideoBanner } from "~/features/content/homepage/video-banners/video-banner";
import type { ProjectCardData } from "~/features/content/projects/project";
import { ProjectsSection } from "~/features/content/projects/project-cards";
import { listHomeProjects } from "~/features/content/projects/queries.server";
import { PageMeta } from "~/features/content/seo/page-meta";
import type { InstagramFeed } from "~/features/content/social/instagram/instagram";
import { InstagramBlock } from "~/features/content/social/instagram/instagram-block";
import { getInstagramFeed } from "~/features/content/social/instagram/queries.server";
import { SocialBlock } from "~/features/content/social/social-links";
import type { RunningCampaigns } from "~/features/pricing/campaigns/campaign";
import { HomeCampaigns } from "~/features/pricing/campaigns/home-campaigns";
import { listHomeCampaigns } from "~/features/pricing/campaigns/public.server";
import { NewsletterBlock } from "~/features/sales/newsletter/newsletter-block";
import { consentWording } from "~/features/sales/newsletter/queries.server";
import { verificationSetting } from "~/features/settings/settings.server";
import { useSite } from "~/features/settings/site";
import type { Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { inVisitorsLanguage } from "~/lib/links";
import { REFETCH_SPREAD_MS } from "~/lib/live";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { EmptyState } from "~/ui/empty-state";
import { useLiveUpdates } from "~/ui/live/use-live-updates";
import { own } from "~/ui/own";
import { Section } from "~/ui/section";
import type { Route } from "./+types/home";

const HOME_CATEGORIES = 6;
// A page with an open stream never finishes loading, and a visitor who moves straight on needs none.
const SETTLE_MS = 2000;

interface HomeData {
  revision: number;
  sections: SectionName[];
  content: HomeContent;
  slides: Slide[];
  banners: VideoBanner[];
  categories: PublicCategory[];
  featured: ProductCardData[];
  campaigns: RunningCampaigns;
  posts: PostCardData[];
  projects: ProjectCardData[];
  instagram: InstagramFeed;
  consentWording: Wording;
  verification: { google: string; bing: string };
}

export const handle: RouteHandle = { cache: "untilChange", query: ["slide"] };

export async function loader({ context }: Route.LoaderArgs): Promise<HomeData> {
  const app = context.get(appContext);
  const content = await homeContent.get(app);
  return {
    revision: await app.changes.publicRevision(),
    sections: (await listSections(app.db.read)).filter(({ visible }) => visible).map(({ name }) => name),
    content: { ...content, hero_cta_link: inVisitorsLanguage(content.hero_cta_link) },
    slides: await listPublicSlides(app),
    banners: await listPublicVideoBanners(app),
    categories: (await listCategoriesUnder(app, null)).slice(0, HOME_CATEGORIES),
    featured: await readPublicCards(app, await listFeaturedIds(app.db.read)),
    campaigns: await listHomeCampaigns(app),
    posts: await listHomePosts(app.db.read),
    projects: await listHomeProjects(app),
    instagram: await getInstagramFeed(app),
    consentWording: await consentWording(app),
    verification: await verificationSetting.get(app),
  };
}

export default function Home({ loaderData: home }: Route.ComponentProps): ReactNode {
  const { brand } = useSite();
  const title = [brand.name, brand.tagline].filter(Boolean).join(" | ");
  const startsWithHero = home.sections[0] === "hero";
  return (
    <>
      <PageMeta
        title={brand.name}
        ownTitle={home.content.meta_title || title}
        description={home.content.meta_description || brand.tagline || t("site:list.description")}
      />
      {home.verification.google && (
        <meta name="google-site-verification" content={home.verification.google} />
      )}
      {home.verification.bing && <meta name="msvalidate.01" content={home.verification.bing} />}
      <FurnitureStoreData />
      <LiveUpdates revision={home.revision} />
      <h1 className="sr-only">{own(title)}</h1>
      {startsWithHero && <Hero slides={home.slides} content={home.content} />}
      <WithSideBanners banners={home.banners}>
        <div className="page-width">
          {home.sections.slice(startsWithHero ? 1 : 0).map((name) => (
            <HomeSection key={name} name={name} home={home} />
          ))}
        </div>
      </WithSideBanners>
    </>
  );
}

/** A separate component, so that the page does not re-render when the stream's state changes. */
function LiveUpdates({ revision }: { revision: number }): null {
  useLiveUpdates(href("/events"), revision, { afterMs: SETTLE_MS, spreadMs: REFETCH_SPREAD_MS });
  return null;
}

function HomeSection({ name, home }: { name: SectionName; home: HomeData }): ReactNode {
  const { isBeingSetUp } = useSite();
  switch (name) {
    case "hero":
      return (
        <div className="mt-14 overflow-hidden rounded-xl empty:hidden lg:mt-22">
          <Hero slides={home.slides} content={home.content} />
        </div>
      );
    case "categories":
      if (home.categories.length === 0 && !isBeingSetUp) return null;
      return (
        <Section
          eyebrow={t("site:categories.eyebrow")}
          title={t("categories")}
          more={{ label: t("site:categories.all"), to: href("/categories") }}
        >
          {home.categories.length > 0 ? (
            <CategoryCards categories={home.categories} />
          ) : (
            <EmptyState icon={FolderTree} text={t("site:categories.addInPanel")} />
          )}
        </Section>
      );
    case "featured_products":
      if (home.featured.length === 0 && !isBeingSetUp) return null;
      return (
        <Section
          eyebrow={t("site:featured.eyebrow")}
          title={t("site:featured.title")}
          more={{ label: t("site:list.all"), to: href("/products") }}
        >
          {home.featured.length > 0 ? (
            <ProductGrid products={home.featured} layout="four" />
          ) : (
            <EmptyState icon={Star} title={t("noFeatured")} />
          )}
        </Section>
      );
    case "projects":
      return <ProjectsSection title={t("site:projects.title")} projects={home.projects} />;
    case "campaigns":
      return <HomeCampaigns {...home.campaigns} />;
    case "blog":
      return <HomePosts posts={home.posts} />;
    case "instagram":
      return <InstagramBlock feed={home.instagram} />;
    case "social":
      return <SocialBlock />;
    case "newsletter":
      return <NewsletterBlock wording={home.consentWording} className="mt-14 lg:mt-22" />;
  }
}
