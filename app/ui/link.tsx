import { createElement, useEffect, useState, type ReactNode } from "react";
import { Link as RouterLink, PrefetchPageLinks, type LinkProps } from "react-router";
import { fetchRouteModules } from "./route-modules";

// The same for every visitor, and not counted when fetched, as a blog post is.
const PREFETCHED = /^(\/en)?\/(products?|categor(y|ies)|collections?|campaigns|about|faq|contact)(\/|\?|$)/;
const INTENT_MS = 100;
const ROUTER_PROPS = new Set(["to", "replace", "preventScrollReset"]);

/** The router's link, prefetching catalogue pages on intent. */
export function Link(props: Omit<LinkProps, "state">): ReactNode {
  const { to, reloadDocument } = props;
  if (typeof to !== "string" || !/^\/(?!\/)/.test(to) || reloadDocument) return <RouterLink {...props} />;
  if (!import.meta.env.SSR)
    return PREFETCHED.test(to) ? <PrefetchingLink {...props} to={to} /> : <RouterLink {...props} />;

  // The same markup. The router's hooks are costly, and do nothing on the server.
  const anchor: Record<string, unknown> = { href: to, "data-discover": "true" };
  for (const name in props) if (!ROUTER_PROPS.has(name)) anchor[name] = props[name as keyof typeof props];
  return createElement("a", anchor);
}

/** The router's own prefetch would import the page's script, which must not be tried without a connection. */
function PrefetchingLink(props: LinkProps & { to: string }): ReactNode {
  const { to } = props;
  const [hasIntent, setHasIntent] = useState(false);
  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    if (!hasIntent) return undefined;
    const timer = setTimeout(() => void fetchRouteModules(to).then(setIsReady), INTENT_MS);
    return () => {
      clearTimeout(timer);
      setIsReady(false);
    };
  }, [hasIntent, to]);
  const begin = (): void => setHasIntent(true);
  const end = (): void => setHasIntent(false);
  return (
    <>
      <RouterLink
        onMouseEnter={begin}
        onFocus={begin}
        onTouchStart={begin}
        onMouseLeave={end}
        onBlur={end}
        {...props}
      />
      {hasIntent && isReady && <PrefetchPageLinks page={to} />}
    </>
  );
}
