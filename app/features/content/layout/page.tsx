import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { JsonLd } from "~/features/content/seo/json-ld";
import { useOrigin } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Breadcrumb, type Crumb } from "~/ui/breadcrumb";
import { own } from "~/ui/own";

/** The body of every public page but the home page. `trail` is what lies between that and this one. */
export function Page({
  name,
  trail = [],
  children,
}: {
  name: string;
  trail?: Crumb[];
  children: ReactNode;
}): ReactNode {
  const origin = useOrigin();
  const { pathname } = useLocation();
  const crumbs = [{ label: t("site:home"), to: href("/") }, ...trail];
  const itemListElement = [...crumbs, { label: name, to: pathname }].map(({ label, to }, index) => ({
    "@type": "ListItem",
    position: index + 1,
    name: label,
    item: origin + to,
  }));
  return (
    <div className="page-width">
      <JsonLd data={{ "@type": "BreadcrumbList", itemListElement }} />
      <Breadcrumb trail={crumbs} current={name} className="lg:my-3" />
      {children}
    </div>
  );
}

export function PageTitle({ children }: { children: ReactNode }): ReactNode {
  return <h1 className="heading min-w-0 text-[2rem] lg:text-5xl">{own(children)}</h1>;
}
