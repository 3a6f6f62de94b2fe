import { ArrowRight, MessageCircleQuestion, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Page, PageTitle } from "~/features/content/layout/page";
import type { Faq } from "~/features/content/pages/faq/faq";
import { FaqFilters } from "~/features/content/pages/faq/faq-filters";
import { readFaq } from "~/features/content/pages/faq/queries.server";
import { Questions } from "~/features/content/pages/faq/questions";
import { PageMeta, useBrandName } from "~/features/content/seo/page-meta";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { whatsAppLink } from "~/lib/links";
import { searchText } from "~/lib/list-query";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { ButtonLink, buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { own } from "~/ui/own";
import { PlatformMark } from "~/ui/platform-mark";
import type { Route } from "./+types/faq";

export const handle: RouteHandle = { cache: "untilChange", query: ["search", "category"] };

export async function loader({ url, context }: Route.LoaderArgs): Promise<Faq & { search: string }> {
  const search = searchText(url.searchParams);
  const faq = await readFaq(context.get(appContext), search, url.searchParams.get("category"));
  return { ...faq, search };
}

export default function FaqPage({ loaderData: { groups, ...filters } }: Route.ComponentProps): ReactNode {
  const title = t("site:pages.faq.title");
  const total = groups.flatMap(({ entries }) => entries).length;
  const isBlank = total === 0 && filters.search === "";
  const { isBeingSetUp } = useSite();
  return (
    <Page name={title}>
      <PageMeta
        title={title}
        description={t("site:pages.faq.description", { brand: useBrandName() })}
        noindex={filters.search !== ""}
      />
      {isBlank ? (
        <EmptyState
          as="h1"
          icon={MessageCircleQuestion}
          title={title}
          text={isBeingSetUp ? t("site:pages.faq.empty") : undefined}
        />
      ) : (
        <div className="mb-14 grid items-start gap-8 lg:mb-22 lg:grid-cols-[24rem_1fr] lg:gap-20">
          <div className="min-w-0 lg:sticky lg:top-28">
            <PageTitle>{own(title)}</PageTitle>
            <FaqFilters {...filters} />
            <p aria-live="polite" className="sr-only">
              {t("site:pages.faq.count", { total })}
            </p>
          </div>
          <div className="min-w-0 lg:pt-2">
            {total > 0 ? (
              <Questions groups={groups} />
            ) : (
              <EmptyState
                icon={SearchX}
                title={t("site:pages.faq.noMatch")}
                text={t("site:pages.faq.noMatchHint")}
              >
                <ButtonLink to={href("/faq")} variant="secondary">
                  {t("site:pages.faq.showAll")}
                </ButtonLink>
              </EmptyState>
            )}
          </div>
        </div>
      )}
      <AskUs title={t(isBlank ? "site:pages.faq.askFirstTitle" : "site:pages.faq.askTitle")} />
    </Page>
  );
}

function AskUs({ title }: { title: string }): ReactNode {
  const { whatsapp } = useSite().dial;
  return (
    <section className="flex flex-wrap items-center justify-between gap-x-10 gap-y-6 rounded-xl bg-wash p-6 sm:p-10 lg:p-14 print:hidden">
      <div>
        <h2 className="heading text-[1.75rem] sm:text-4xl">{own(title)}</h2>
        <p className="mt-2 text-muted">{t("site:pages.faq.askText")}</p>
      </div>
      <div className="flex flex-wrap gap-3 max-sm:w-full max-sm:flex-col">
        <ButtonLink to={href("/contact")}>
          {t("site:pages.faq.contact")}
          <ArrowRight size={18} />
        </ButtonLink>
        {whatsapp && (
          <a
            href={whatsAppLink(whatsapp)}
            target="_blank"
            rel="noreferrer"
            className={buttonClass("secondary")}
          >
            <PlatformMark platform="whatsapp" />
            {t("site:contact.writeOnWhatsApp")}
          </a>
        )}
      </div>
    </section>
  );
}
