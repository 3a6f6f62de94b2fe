import { Download, Ellipsis, FileUp, ImagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Menu } from "~/ui/menu";

const ITEM = "flex min-h-11 items-center gap-2.5 rounded-lg px-3 text-sm hover:bg-wash";

/** `shown` of the catalogue's `total` products pass the list's search and filters, which the export follows. */
export function ListTools({ shown, total }: { shown: number; total: number }): ReactNode {
  const [query] = useSearchParams();
  return (
    <Menu
      label={t("admin:productList.tools")}
      icon={<Ellipsis size={20} />}
      className="rounded-lg border border-field bg-surface"
      panelClassName="card absolute top-full right-0 z-30 mt-1 w-64 p-1.5 shadow-lg"
    >
      <Link to={href("/admin/import")} className={ITEM}>
        <FileUp size={18} />
        {t("admin:productList.import")}
      </Link>
      <Link to={href("/admin/photos")} className={ITEM}>
        <ImagePlus size={18} />
        {t("admin:productList.photos")}
      </Link>
      {shown > 0 && (
        <>
          <p className="mt-1.5 border-t px-3 pt-3 pb-1 text-caption text-muted">
            {shown < total
              ? t("admin:productList.exportShown", { total: formatNumber(shown) })
              : t("admin:productList.exportAll")}
          </p>
          {(["xlsx", "csv"] as const).map((format) => (
            <a
              key={format}
              href={href("/admin/products/export") + changeQuery(query, { format, page: null })}
              className={ITEM}
            >
              <Download size={18} />
              {t(`admin:productList.formats.${format}`)}
            </a>
          ))}
        </>
      )}
    </Menu>
  );
}
