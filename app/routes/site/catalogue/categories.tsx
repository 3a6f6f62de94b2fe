import type { ReactNode } from "react";
import { listPublicCategories } from "~/features/catalogue/listing/categories.server";
import { CategoryCards, CategoryRows, NoCategories } from "~/features/catalogue/listing/category-cards";
import type { PublicCategory } from "~/features/catalogue/categories/category";
import { PageMeta } from "~/features/content/seo/page-meta";
import { Page, PageTitle } from "~/features/content/layout/page";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { ErrorScreen } from "~/ui/error-screen";
import { Section } from "~/ui/section";
import type { Route } from "./+types/categories";

const FEATURED_CATEGORIES = 3;

export const handle: RouteHandle = { cache: "untilChange" };

export function loader({ context }: Route.LoaderArgs): Promise<PublicCategory[]> {
  return listPublicCategories(context.get(appContext));
}

export default function Categories({ loaderData: categories }: Route.ComponentProps): ReactNode {
  return (
    <Page name={t("categories")}>
      <PageMeta title={t("categories")} description={t("site:categories.description")} />
      <PageTitle>{t("categories")}</PageTitle>
      {categories.length === 0 ? (
        <NoCategories />
      ) : (
        <section className="mt-5 lg:mt-8">
          <h2 className="eyebrow mb-4">{t("site:categories.featured")}</h2>
          <CategoryCards categories={categories.slice(0, FEATURED_CATEGORIES)} large />
        </section>
      )}
      {categories.length > FEATURED_CATEGORIES && (
        <Section title={t("site:categories.all")} more={{ label: t("site:list.all"), to: href("/products") }}>
          <CategoryRows categories={categories} />
        </Section>
      )}
    </Page>
  );
}

export function ErrorBoundary(): ReactNode {
  return <ErrorScreen text={t("errors.categories")} />;
}
