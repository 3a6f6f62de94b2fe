import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useMatch, Outlet } from "react-router";
import { PanelFrame, type FrameData } from "~/features/panel/layout/panel-frame";
import { readPanelStatus } from "~/features/panel/layout/status.server";
import { screenOfPath } from "~/features/panel/presence/presence";
import { notePresence } from "~/features/panel/presence/presence.server";
import { hasSample } from "~/features/panel/sample/queries.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { englishSetting } from "~/features/settings/settings.server";
import { panel, requireSession } from "~/features/users/guard.server";
import { currenciesWith } from "~/lib/exchange";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { isDataRequest } from "~/platform/context.server";
import { unsavedContext } from "~/platform/forms/unsaved.server";
import { ErrorScreen } from "~/ui/error-screen";
import type { Route } from "./+types/layout";

export const middleware: Route.MiddlewareFunction[] = [requireSession];

export async function loader(
  args: Route.LoaderArgs,
): Promise<FrameData & { hasSample: boolean; unsaved: string }> {
  const { app, session } = panel(args);
  const screen = screenOfPath(args.url.pathname);
  // With JavaScript, `usePresence` reports later navigations.
  if (screen && !isDataRequest(args.request)) notePresence(app, session, screen);
  return {
    user: session.user,
    revision: await app.changes.revision(),
    status: await readPanelStatus(app, session.user),
    inUse: {
      rates: currenciesWith((await getMarket(app)).rates).length > 1,
      english: (await englishSetting.get(app)).isOn,
    },
    hasSample: await hasSample(app),
    unsaved: args.context.get(unsavedContext),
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
  if (!loaderData) return <main>{screen}</main>;
  return (
    <PanelFrame {...loaderData}>
      {screen}
      {loaderData.unsaved && (
        <label className="mx-auto -mt-6 block max-w-xl">
          <span className="field-label">{t("admin:form.unsaved")}</span>
          <textarea readOnly rows={10} value={loaderData.unsaved} className="control py-2.5" />
        </label>
      )}
    </PanelFrame>
  );
}

function SampleNotice({ canRemove }: { canRemove: boolean }): ReactNode {
  if (useMatch(href("/admin/sample"))) return null;
  return (
    <p className="mb-5 flex gap-2.5 rounded-lg bg-wash px-3.5 py-2.5 text-sm">
      <Info size={18} className="mt-px text-muted" />
      <span>
        {t("admin:sample.notice")}{" "}
        {canRemove && (
          <Link to={href("/admin/sample")} className="link font-semibold">
            {t("admin:sample.link")}
          </Link>
        )}
      </span>
    </p>
  );
}
