import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { DialogLink } from "~/ui/route-dialog";
import type { IysBacklog } from "./subscriber";

export function IysNotice({ total, since }: IysBacklog): ReactNode {
  return (
    <div className="mb-6">
      <Callout tone="info" title={t("admin:newsletter.iys.title", { total: formatNumber(total) })}>
        <p className="max-w-3xl text-muted">{t("admin:newsletter.iys.text", { date: formatDate(since) })}</p>
        <div className="flex flex-wrap gap-2 pt-2">
          <a href={href("/admin/newsletter/iys")} className={buttonClass("secondary")}>
            <Download size={18} />
            {t("admin:newsletter.exportIys")}
          </a>
          <DialogLink to={href("/admin/newsletter/reported")} className={buttonClass("secondary")}>
            {t("admin:newsletter.iys.uploaded")}
          </DialogLink>
        </div>
      </Callout>
    </div>
  );
}
