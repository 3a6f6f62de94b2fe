import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { readPublicCards, type ProductCardData } from "~/features/catalogue/cards.server";
import { listPublicCategories } from "~/features/catalogue/categories.server";
import { CategoryCards, NoCategories } from "~/features/catalogue/category-cards";
import { ProductGrid } from "~/features/catalogue/product-grid";
import type { PublicCategory } from "~/features/categories/category";
import { listFeaturedIds } from "~/features/featured/queries.server";
import { Hero } from "~/features/homepage/hero";
import { listPublicSlides, type HeroSlide } from "~/features/homepage/queries.server";
import { PageMeta } from "~/features/seo/page-meta";
import { useSite } from "~/features/settings/site";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { EmptyState } from "~/ui/empty-state";
import { Section } from "~/ui/section";
import type { Route } from "./+types/home";

const HOME_CATEGORIES = 6;

interface HomeData {
  slide: HeroSlide | null;
  categories: PublicCategory[];
  featured: ProductCardData[];
}

export async function loader({ context }: Route.LoaderArgs): Promise<HomeData> {
  const app = context.get(appContext);
  const [slide = null] = await listPublicSlides(app.db.read);
  return {
    slide,
    categories: (await listPublicCategories(app)).slice(0, HOME_CATEGORIES),
    featured: await readPublicCards(app, await listFeaturedIds(app.db.read)),
  };
}

export default function Home({
  loaderData: { slide, categories, featured },
}: Route.ComponentProps): ReactNode {
  const { brand } = useSite();
  const welcome = {
    title: t("site:defaults.heroTitle"),
    description: t("site:defaults.heroText"),
    linkText: t("site:exploreProducts"),
    linkUrl: "/products",
    picture: null,
  };
  return (
    <>
      <PageMeta
        title={brand.name}
        ownTitle={`${brand.name} | ${brand.tagline}`}
        description={t("site:defaults.description")}
      />
      <Hero slide={slide ?? welcome} />
      <div className="page-width">
        <Section
          eyebrow={t("site:categories.eyebrow")}
          title={t("categories")}
          more={{ label: t("site:categories.all"), to: "/categories" }}
        >
          {categories.length > 0 ? (
            <CategoryCards categories={categories} />
          ) : (
            <NoCategories hint={t("site:categories.addInPanel")} />
          )}
        </Section>
        <Section
          eyebrow={t("site:featured.eyebrow")}
          title={t("site:featured.title")}
          more={{ label: t("site:list.all"), to: "/products" }}
        >
          {featured.length > 0 ? (
            <ProductGrid products={featured} layout="four" />
          ) : (
            <EmptyState icon={Star} title={t("noFeatured")} />
          )}
        </Section>
      </div>
    </>
  );
}
