import type { ReactNode } from "react";
import { FigureCards } from "~/features/dashboard/figure-cards";
import { getFigures, type Figures } from "~/features/dashboard/figures.server";
import { ScreenHeader } from "~/features/panel-frame/screen-header";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import type { Route } from "./+types/dashboard";

export function loader(args: Route.LoaderArgs): Promise<Figures> {
  return getFigures(panel(args).app);
}

export default function Dashboard({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:dashboard.nav")} text={t("admin:dashboard.welcome")} />
      <FigureCards figures={loaderData} isAdmin={false} />
    </>
  );
}
