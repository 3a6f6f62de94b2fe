import { createElement, type ReactNode } from "react";
import { Link as RouterLink, type LinkProps } from "react-router";

// The same for every visitor, and not counted when fetched, as a blog post is.
const PREFETCHED = /^\/(products?|categor(y|ies)|campaigns|about|faq|contact)(\/|\?|$)/;
const ROUTER_PROPS = new Set(["to", "replace", "preventScrollReset"]);

/** The router's link, prefetching catalogue pages on intent. */
export function Link(props: Omit<LinkProps, "state">): ReactNode {
  const { to, reloadDocument } = props;
  if (typeof to !== "string" || !/^\/(?!\/)/.test(to) || reloadDocument) return <RouterLink {...props} />;
  if (!import.meta.env.SSR)
    return <RouterLink prefetch={PREFETCHED.test(to) ? "intent" : "none"} {...props} />;

  // The same markup. The router's hooks are costly, and do nothing on the server.
  const anchor: Record<string, unknown> = { href: to, "data-discover": "true" };
  for (const name in props) if (!ROUTER_PROPS.has(name)) anchor[name] = props[name as keyof typeof props];
  return createElement("a", anchor);
}
