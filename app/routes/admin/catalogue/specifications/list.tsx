import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import {
  getAdminSpecifications,
  type AdminSpecification,
} from "~/features/catalogue/specification-admin/queries.server";
import { EditableRows } from "~/features/content/pages/editor-sections";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<AdminSpecification[]> {
  return getAdminSpecifications(panel(args).app);
}

export default function SpecificationList({ loaderData: specifications }: Route.ComponentProps): ReactNode {
  const add = <MainAction to={href("/admin/specifications/new")} label={t("admin:specifications.add")} />;
  return (
    <>
      <ScreenHeader title={t("admin:specifications.title")} text={t("admin:specifications.text")}>
        {add}
      </ScreenHeader>
      {specifications.length === 0 ? (
        <EmptyState
          icon={ListChecks}
          title={t("admin:specifications.empty")}
          text={t("admin:specifications.emptyText")}
        >
          {add}
        </EmptyState>
      ) : (
        <>
          <h2 className="sr-only">{t("admin:specifications.list")}</h2>
          <EditableRows
            rows={specifications.map((each) => ({
              id: each.id,
              title: each.name,
              text: summaryOf(each),
              link: each.choiceCount > 0 && <ChoicesLink {...each} />,
            }))}
            dialogPath={(id, dialog) => href(`/admin/specifications/:id/${dialog}`, { id })}
            orderAction={href("/admin/specifications/order")}
          />
        </>
      )}
      <Outlet />
    </>
  );
}

function summaryOf({ kind, unit, isFilter, productCount }: AdminSpecification): string {
  return [
    t(`admin:specifications.kinds.${kind}`) + (unit && ` (${unit})`),
    isFilter && t("admin:specifications.isFilter"),
    productCount > 0
      ? t("productCount", { total: formatNumber(productCount) })
      : t("admin:specifications.unused"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function ChoicesLink({ id, name, choiceCount }: AdminSpecification): ReactNode {
  const label = t("admin:specifications.choices.link", { total: formatNumber(choiceCount) });
  return (
    <Link
      to={href("/admin/specifications/:id/choices", { id })}
      aria-label={`${label}: ${name}`}
      className="link -mb-2 inline-block pt-1 pb-2"
    >
      {label}
    </Link>
  );
}
