import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { isRouteErrorResponse, useLocation, useRouteError } from "react-router";
import { reasonOf, requestIdOf } from "~/lib/errors";
import { href } from "~/lib/href";
import { isPanelPath } from "~/lib/panel-path";
import { t, type TextKey } from "~/locales/translate";
import { buttonClass, ButtonLink } from "./button";
import { EmptyState } from "./empty-state";

const STATUS_TEXTS: Record<number, { title: TextKey; text: TextKey }> = {
  403: { title: "errors.forbiddenTitle", text: "errors.forbidden" },
  404: { title: "notFound.title", text: "errors.notFound" },
};

/** `text` says what failed, for errors whose status does not explain itself. */
export function ErrorScreen({ text = t("errors.generic") }: { text?: string }): ReactNode {
  const error = useRouteError();
  const { pathname, search } = useLocation();
  const known = isRouteErrorResponse(error) ? STATUS_TEXTS[error.status] : undefined;
  const reason = reasonOf(error) ?? (known && t(known.text));
  const title = t(known?.title ?? "errors.title");
  const requestId = requestIdOf(error);
  const isPanel = isPanelPath(pathname);
  // Two slashes would make the path another host's address.
  const here = pathname.replace(/^\/+/, "/") + search;
  return (
    <EmptyState as="h1" icon={TriangleAlert} title={title} text={reason ?? text}>
      <title>{title}</title>
      {reason ? (
        // Trying again would only give the same answer.
        <ButtonLink to={isPanel ? href("/admin") : href("/")}>
          {t(isPanel ? "backToPanel" : "site:backHome")}
        </ButtonLink>
      ) : (
        <>
          <ButtonLink to={here} replace>
            {t("errors.retry")}
          </ButtonLink>
          <a href={here} className={buttonClass("secondary")}>
            {t("errors.reload")}
          </a>
        </>
      )}
      {requestId && (
        <p className="mt-3 w-full text-sm text-muted tabular-nums select-all">
          {t("errors.reference", { id: requestId })}
        </p>
      )}
    </EmptyState>
  );
}
