import { useEffect } from "react";
import {
  createPath,
  isRouteErrorResponse,
  useBlocker,
  useLocation,
  useMatches,
  useNavigate,
  type DataStrategyResult,
  type NavigateFunction,
  type UIMatch,
} from "react-router";
import { UNREACHABLE_EVENT } from "./keep-page";
import { fetchRouteModules, hasRouteModules } from "./route-modules";

type Results = Record<string, DataStrategyResult>;

// What a proxy answers while the server is away.
const GATEWAY_STATUSES = [502, 503, 504];

let shown: { path: string; matches: UIMatch[]; navigate: NavigateFunction } | undefined;

/** Client middleware: when a page's data cannot be fetched, the page that is shown stays, with a toast. */
export async function stayWhenUnreachable(
  { request }: { request: Request },
  next: () => Promise<Results>,
): Promise<Results> {
  const results = await next();
  if (!shown || request.method !== "GET" || request.signal.aborted) return results;
  if (!Object.values(results).some(isUnreachable)) return results;
  dispatchEvent(new Event(UNREACHABLE_EVENT));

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

/** Tells `stayWhenUnreachable` what is shown, and holds a link or a form until its route's scripts are here. */
export function useStayWhenUnreachable(): void {
  const { pathname, search } = useLocation();
  const matches = useMatches();
  const navigate = useNavigate();
  useEffect(() => {
    shown = { path: createPath({ pathname, search }), matches, navigate };
    return () => (shown = undefined);
  }, [pathname, search, matches, navigate]);

  const blocker = useBlocker(({ nextLocation }) => !hasRouteModules(nextLocation.pathname));
  useEffect(() => {
    if (blocker.state !== "blocked") return undefined;
    let isLatest = true;
    void fetchOrReport(blocker.location.pathname).then(
      (arrived) => isLatest && (arrived ? blocker.proceed() : blocker.reset()),
    );
    return () => void (isLatest = false);
  }, [blocker]);

  useEffect(() => {
    document.addEventListener("submit", holdForScripts, true);
    return () => document.removeEventListener("submit", holdForScripts, true);
  }, []);
}

function holdForScripts(event: SubmitEvent): void {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement)) return;
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  if (!action || hasRouteModules(action)) return;
  event.preventDefault();
  event.stopPropagation();
  void fetchOrReport(action).then((arrived) => arrived && form.requestSubmit(submitter));
}

async function fetchOrReport(address: string): Promise<boolean> {
  const arrived = await fetchRouteModules(address);
  if (!arrived) dispatchEvent(new Event(UNREACHABLE_EVENT));
  return arrived;
}

function isUnreachable({ type, result }: DataStrategyResult): boolean {
  if (type !== "error") return false;
  return (
    result instanceof TypeError || (isRouteErrorResponse(result) && GATEWAY_STATUSES.includes(result.status))
  );
}
