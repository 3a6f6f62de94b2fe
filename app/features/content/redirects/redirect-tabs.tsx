import type { ReactNode } from "react";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Tabs } from "~/ui/panel/tabs";

export interface RedirectCounts {
  waiting: number;
  redirects: number;
}

export function RedirectsHeader({
  counts,
  isWaiting,
}: {
  counts: RedirectCounts;
  isWaiting: boolean;
}): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:redirects.title")} text={t("admin:redirects.text")}>
        <MainAction
          to={isWaiting ? href("/admin/redirects/upload") : href("/admin/redirects/list/new")}
          label={t(isWaiting ? "admin:redirects.upload" : "admin:redirects.add")}
        />
      </ScreenHeader>
      <div className="mb-4 flex">
        <Tabs
          label={t("admin:redirects.title")}
          tabs={[
            {
              label: t("admin:redirects.waiting"),
              to: href("/admin/redirects"),
              count: counts.waiting,
              isCurrent: isWaiting,
            },
            {
              label: t("admin:redirects.saved"),
              to: href("/admin/redirects/list"),
              count: counts.redirects,
              isCurrent: !isWaiting,
            },
          ]}
        />
      </div>
    </>
  );
}
