import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { PanelFrame } from "~/features/panel-frame/panel-frame";
import { panel, requireSession } from "~/features/users/guard.server";
import type { User } from "~/features/users/user";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { ErrorScreen } from "~/ui/error-screen";
import type { Route } from "./+types/layout";

export const middleware: Route.MiddlewareFunction[] = [requireSession];

export async function loader(args: Route.LoaderArgs): Promise<{ user: User; revision: number }> {
  const { app, session } = panel(args);
  return { user: session.user, revision: await app.changes.revision() };
}

export default function PanelLayout({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <PanelFrame {...loaderData}>
      <Outlet />
    </PanelFrame>
  );
}

export function ErrorBoundary({ loaderData }: Route.ErrorBoundaryProps): ReactNode {
  const screen = (
    <ErrorScreen>
      <ButtonLink to="/admin" variant="secondary">
        {t("admin:backToPanel")}
      </ButtonLink>
    </ErrorScreen>
  );
  return loaderData ? <PanelFrame {...loaderData}>{screen}</PanelFrame> : <main>{screen}</main>;
}
