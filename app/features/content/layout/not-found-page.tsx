import { ArrowLeft, Compass } from "lucide-react";
import type { ReactNode } from "react";
import { Form, useNavigate } from "react-router";
import { Page } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { ContactLinks } from "~/features/settings/contact-links";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { Button, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Link } from "~/ui/link";
import { SearchInput } from "~/ui/query-form";
import { useNavigationLinks } from "./navigation";

export function NotFoundPage(): ReactNode {
  const navigate = useNavigate();
  const { dial } = useSite();
  const title = t("notFound.title");
  return (
    <Page name={title}>
      <PageMeta title={title} noindex />
      <EmptyState as="h1" icon={Compass} title={title} text={t("site:notFound.text")}>
        <Form action={href("/products")} className="mb-1 w-full max-w-md">
          <SearchInput placeholder={t("site:search.placeholder")} />
        </Form>
        <Button
          type="button"
          variant="secondary"
          className="noscript:hidden"
          onClick={() => void navigate(-1)}
        >
          <ArrowLeft size={18} />
          {t("site:notFound.back")}
        </Button>
        <ButtonLink to={href("/")}>{t("site:backHome")}</ButtonLink>
        <nav aria-label={t("site:notFound.popular")} className="mt-6 w-full border-t pt-7">
          <p className="eyebrow mb-3">{t("site:notFound.popular")}</p>
          <div className="flex flex-wrap justify-center gap-2">
            {useNavigationLinks().map(({ to, label }) => (
              <Link key={to} to={href(to)} className="chip">
                {t(label)}
              </Link>
            ))}
          </div>
        </nav>
        <div className="flex flex-wrap items-center justify-center gap-x-6 text-sm">
          <ContactLinks className="link flex min-h-11 items-center gap-2 text-left wrap-anywhere" />
          {dial.whatsapp && (
            <a href={whatsAppLink(dial.whatsapp)} target="_blank" rel="noreferrer" className="link py-3">
              {t("site:notFound.chat")}
            </a>
          )}
        </div>
      </EmptyState>
    </Page>
  );
}
