import { Settings2, Star } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { reorderFeatured, unfeatureProducts } from "~/features/catalogue/featured/commands.server";
import { MAX_FEATURED } from "~/features/catalogue/featured/featured";
import { FeaturedList } from "~/features/catalogue/featured/featured-list";
import { listFeaturedIds } from "~/features/catalogue/featured/queries.server";
import {
  countAdminProducts,
  readAdminProductRows,
  type AdminProductRow,
} from "~/features/catalogue/product-admin/queries.server";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel, type Panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { chosenIds } from "~/platform/forms/selection.server";
import { attempt, failure, redirectBack, success } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { StatCards } from "~/ui/panel/stat-cards";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ products: AdminProductRow[]; catalogueSize: number }> {
  const { app } = panel(args);
  const db = app.db.read;
  return {
    products: await readAdminProductRows(app, await listFeaturedIds(db)),
    catalogueSize: await countAdminProducts(db),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const toast = await change(panel(args), await readFields(args.request));
  return redirectBack(args, href("/admin/featured-products"), { toast });
}

async function change({ app, actor }: Panel, fields: FormData): Promise<Toast> {
  if (fields.has("order")) {
    return attempt(t("admin:reorderFailed"), async () => {
      await reorderFeatured(app, actor, chosenIds(fields, "order"));
      return success(t("admin:featured.reordered"));
    });
  }
  const isBulk = fields.get("remove") === "selected";
  const ids = chosenIds(fields, "remove");
  if (ids.length === 0) return failure(t("admin:featured.noneSelected"));
  return attempt(t(isBulk ? "admin:featured.bulkFailed" : "admin:failed"), async () => {
    await unfeatureProducts(app, actor, ids);
    return success(
      isBulk ? t("admin:featured.removedMany", { total: ids.length }) : t("admin:featured.removedText"),
    );
  });
}

export default function Featured({
  loaderData: { products, catalogueSize },
}: Route.ComponentProps): ReactNode {
  const used = products.length;
  const manage = (label: string): ReactNode => (
    <MainAction to={href("/admin/featured-products/manage")} label={label} icon={Settings2} />
  );
  return (
    <>
      <ScreenHeader
        title={t("admin:featured.title")}
        text={t("admin:featured.usage", { used, max: MAX_FEATURED })}
      >
        {manage(t("admin:featured.manage"))}
      </ScreenHeader>
      <StatCards
        stats={[
          {
            label: t("admin:featured.stats.active"),
            value: String(used),
            caption: t("admin:featured.stats.free", { total: MAX_FEATURED - used }),
          },
          {
            label: t("admin:featured.stats.products"),
            value: formatNumber(catalogueSize),
            caption: t("admin:featured.stats.inCatalogue"),
          },
          {
            label: t("admin:featured.stats.usage"),
            value: `%${Math.round((used / MAX_FEATURED) * 100)}`,
            caption: `${used} / ${MAX_FEATURED}`,
          },
        ]}
      />
      {used > 0 ? (
        <FeaturedList saved={products} />
      ) : (
        <EmptyState icon={Star} title={t("noFeatured")} text={t("admin:featured.emptyText")}>
          {manage(t("admin:featured.choose"))}
        </EmptyState>
      )}
      <Outlet />
    </>
  );
}
