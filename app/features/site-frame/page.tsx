import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Breadcrumb, type Crumb } from "~/ui/breadcrumb";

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
  return (
    <div className="page-width">
      <Breadcrumb trail={[{ label: t("site:home"), to: "/" }, ...trail]} current={name} className="lg:my-3" />
      {children}
    </div>
  );
}

export function PageTitle({ children }: { children: ReactNode }): ReactNode {
  return <h1 className="heading min-w-0 text-[2rem] lg:text-5xl">{children}</h1>;
}
