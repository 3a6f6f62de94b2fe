import { useEffect } from "react";
import {
  createPath,
  data,
  isRouteErrorResponse,
  useBlocker,
  useLocation,
  useMatches,
  useNavigate,
  type DataStrategyResult,
  type NavigateFunction,
  type UIMatch,
} from "react-router";
import { reasonOf } from "~/lib/errors";
import { fetchRouteModules, hasRouteModules } from "./route-modules";

export const UNREACHABLE_EVENT = "vitrin:unreachable";

type Results = Record<string, DataStrategyResult>;

// What a proxy answers while the server is away.
const GATEWAY_STATUSES = [502, 503, 504];

let shown: { path: string; matches: UIMatch[]; navigate: NavigateFunction } | undefined;
const held = new Set<HTMLElement>();

/** Client middleware: when a form or a request for a page's data gets no answer, the page that is shown stays, with a toast. */
export async function stayWhenUnreachable(
  { request }: { request: Request },
  next: () => Promise<Results>,
): Promise<Results> {
  const results = await next();
  const [failedId] = Object.entries(results).find(([, result]) => isUnreachable(result)) ?? [];
  if (!shown || !failedId || request.signal.aborted) return results;
  dispatchEvent(new Event(UNREACHABLE_EVENT));
  // The status keeps the router from reloading the page's data.
  if (request.method !== "GET") return { [failedId]: { type: "data", result: data(undefined, 503) } };

  const { path, matches, navigate } = shown;
  const { pathname, search } = new URL(request.url);
  if (pathname + search === path)
    return Object.fromEntries(
      matches.map(({ id, loaderData }) => [id, { type: "data", result: loaderData }]),
    );

  // A newer navigation is the only way to call one off. Back has already moved in the history, and must not lose its entry.
  const replace = location.pathname + location.search === path;
  await navigate(path, { replace, preventScrollReset: true, defaultShouldRevalidate: false });
  return results;
}

/** Tells `stayWhenUnreachable` what is shown, and holds a form until its route's scripts are here. */
export function useStayWhenUnreachable(): void {
  const { pathname, search } = useLocation();
  const matches = useMatches();
  const navigate = useNavigate();
  useEffect(() => {
    shown = { path: createPath({ pathname, search }), matches, navigate };
    return () => (shown = undefined);
  }, [pathname, search, matches, navigate]);

  useEffect(() => {
    document.addEventListener("submit", holdForScripts, true);
    return () => document.removeEventListener("submit", holdForScripts, true);
  }, []);
}

/** The same for a link. The router allows one blocker, which the panel needs for unsaved edits. */
export function useLinksWaitForScripts(): void {
  const blocker = useBlocker(({ nextLocation }) => !hasRouteModules(nextLocation.pathname));
  useEffect(() => {
    if (blocker.state !== "blocked") return undefined;
    let isLatest = true;
    void fetchOrReport(blocker.location.pathname).then(
      (arrived) => isLatest && (arrived ? blocker.proceed() : blocker.reset()),
    );
    return () => void (isLatest = false);
  }, [blocker]);
}

function holdForScripts(event: SubmitEvent): void {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement)) return;
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  if (!action || hasRouteModules(action)) return;
  event.preventDefault();
  event.stopPropagation();
  // A held button does not look busy yet, so it may be pressed again.
  const pressed = submitter ?? form;
  if (held.has(pressed)) return;
  held.add(pressed);
  void fetchOrReport(action).then(
    (arrived) => held.delete(pressed) && arrived && form.requestSubmit(submitter),
  );
}

async function fetchOrReport(address: string): Promise<boolean> {
  const arrived = await fetchRouteModules(address);
  if (!arrived) dispatchEvent(new Event(UNREACHABLE_EVENT));
  return arrived;
}

function isUnreachable({ type, result }: DataStrategyResult): boolean {
  if (type !== "error") return false;
  if (isRouteErrorResponse(result)) return GATEWAY_STATUSES.includes(result.status) && !reasonOf(result);
  // The router wraps an action's error in `data()`.
  return result instanceof TypeError || (result as { data?: unknown } | null)?.data instanceof TypeError;
}
