import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { PanelFrame } from "~/features/panel-frame/panel-frame";
import { hasSample } from "~/features/sample/queries.server";
import { SampleNotice } from "~/features/sample/sample-notice";
import { panel, requireSession } from "~/features/users/guard.server";
import type { User } from "~/features/users/user";
import { ErrorScreen } from "~/ui/error-screen";
import type { Route } from "./+types/layout";

export const middleware: Route.MiddlewareFunction[] = [requireSession];

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ user: User; revision: number; hasSample: boolean }> {
  const { app, session } = panel(args);
  return { user: session.user, revision: await app.changes.revision(), hasSample: await hasSample(app) };
}

export default function PanelLayout({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <PanelFrame {...loaderData}>
      {loaderData.hasSample && <SampleNotice canRemove={loaderData.user.role === "admin"} />}
      <Outlet />
    </PanelFrame>
  );
}

export function ErrorBoundary({ loaderData }: Route.ErrorBoundaryProps): ReactNode {
  const screen = <ErrorScreen />;
  return loaderData ? <PanelFrame {...loaderData}>{screen}</PanelFrame> : <main>{screen}</main>;
}
