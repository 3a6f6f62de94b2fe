import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { PanelFrame, type FrameData } from "~/features/panel/layout/panel-frame";
import { readPanelStatus } from "~/features/panel/layout/status.server";
import { screenOfPath } from "~/features/panel/presence/presence";
import { notePresence } from "~/features/panel/presence/presence.server";
import { hasSample } from "~/features/panel/sample/queries.server";
import { SampleNotice } from "~/features/panel/sample/sample-notice";
import { panel, requireSession } from "~/features/users/guard.server";
import { isDataRequest } from "~/platform/context.server";
import { ErrorScreen } from "~/ui/error-screen";
import type { Route } from "./+types/layout";

export const middleware: Route.MiddlewareFunction[] = [requireSession];

export async function loader(args: Route.LoaderArgs): Promise<FrameData & { hasSample: boolean }> {
  const { app, session } = panel(args);
  const screen = screenOfPath(args.url.pathname);
  // With JavaScript, a page reports for itself from then on.
  if (screen && !isDataRequest(args.request)) notePresence(app, session, screen);
  return {
    user: session.user,
    revision: await app.changes.revision(),
    status: await readPanelStatus(app, session.user),
    hasSample: await hasSample(app),
  };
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
