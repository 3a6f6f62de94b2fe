import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { DetailList } from "~/ui/detail-list";
import { FormLink } from "~/ui/form-link";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { useHydrated } from "~/ui/use-hydrated";
import type { PublicProduct } from "./queries.server";
import { PRODUCT_FORM_ID, type ProductView } from "./use-product-view";

const ANCHOR = "ayrintilar";

/** Tabs on screen, one under another on paper. A tab with nothing to show is left out. */
export function Details({ product, view }: { product: PublicProduct; view: ProductView }): ReactNode {
  const hydrated = useHydrated();
  const { specifications } = product;
  const tabs = (
    [
      {
        name: "description",
        content: (product.description !== "" || product.tags.length > 0) && <Description product={product} />,
      },
      {
        name: "specs",
        content: specifications.length > 0 && (
          <DetailList
            details={specifications}
            className="md:grid-cols-2 print:grid-cols-2 print:*:nth-[n+15]:hidden print:[&_dd]:truncate"
          />
        ),
      },
      { name: "features", content: product.features.length > 0 && <Features features={product.features} /> },
    ] as const
  ).filter((tab) => tab.content);
  const current = tabs.find(({ name }) => name === view.tab) ?? tabs[0];
  if (!current) return null;

  return (
    <section id={ANCHOR} className="mt-10 lg:mt-14 print:mt-4! print:text-xs">
      <div
        role="tablist"
        aria-label={t("site:tabs.label")}
        className="flex gap-5 border-b sm:gap-7 print:hidden"
      >
        {tabs.map(({ name }) => (
          <FormLink
            key={name}
            form={PRODUCT_FORM_ID}
            {...view.link({ tab: name }, ANCHOR)}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === current.name}
            aria-controls={`panel-${name}`}
            // Arrow keys need JavaScript, so without it every tab is a stop.
            tabIndex={hydrated && name !== current.name ? -1 : 0}
            onKeyDown={moveBetweenTabs}
            className="-mb-px border-b-2 border-transparent py-2.5 whitespace-nowrap hover:text-accent focus-visible:outline-2! aria-selected:border-accent aria-selected:text-accent max-[22rem]:text-sm sm:text-base"
          >
            {t(`site:tabs.${name}`)}
          </FormLink>
        ))}
      </div>
      {tabs.map(({ name, content }) => (
        <div
          key={name}
          id={`panel-${name}`}
          role="tabpanel"
          aria-labelledby={`tab-${name}`}
          className={clsx("pt-4 print:block print:pt-3", name !== current.name && "hidden")}
        >
          <h2 className="heading mb-1 hidden text-base print:block">{t(`site:tabs.${name}`)}</h2>
          {content}
        </div>
      ))}
    </section>
  );
}

function moveBetweenTabs({ key, currentTarget: tab }: KeyboardEvent): void {
  const target = {
    ArrowRight: tab.nextElementSibling ?? tab.parentElement?.firstElementChild,
    ArrowLeft: tab.previousElementSibling ?? tab.parentElement?.lastElementChild,
  }[key];
  if (!(target instanceof HTMLElement)) return;
  target.focus();
  target.click();
}

function Description({ product }: { product: PublicProduct }): ReactNode {
  return (
    <div className="pt-2 print:pt-0">
      {/* Cut short on paper, so that the data sheet stays one page. */}
      <p className="max-w-3xl leading-7 whitespace-pre-line print:line-clamp-10 print:max-w-none print:leading-normal print:whitespace-normal">
        {own(product.description)}
      </p>
      {product.tags.length > 0 && (
        <ul aria-label={t("site:product.tags")} className="mt-5 flex flex-wrap gap-2 print:hidden">
          {product.tags.map((tag) => (
            <li key={tag} className="max-w-full">
              <Link
                to={`${href("/products")}?${new URLSearchParams({ search: tag })}`}
                rel="nofollow"
                className="chip max-w-full text-muted lg:min-h-9"
              >
                <span className="truncate">{own(tag)}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Features({ features }: { features: string[] }): ReactNode {
  return (
    <ul className="grid gap-x-16 md:grid-cols-2 print:grid-cols-2 print:gap-x-8">
      {features.map((feature, index) => (
        <li
          key={index}
          className="flex min-w-0 gap-3 border-b py-3 print:gap-2 print:border-0 print:py-0.5 print:nth-[n+17]:hidden"
        >
          <Check className="mt-1 size-4 text-success print:mt-0" />
          <span className="min-w-0 print:line-clamp-1">{own(feature)}</span>
        </li>
      ))}
    </ul>
  );
}
