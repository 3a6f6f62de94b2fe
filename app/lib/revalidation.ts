import type { ShouldRevalidateFunctionArgs } from "react-router";

/** Reloads after a write or a refresh, and not for a navigation, whose data can then be prefetched. */
export function unlessNavigating({
  currentUrl,
  nextUrl,
  formMethod,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return (formMethod === "POST" || currentUrl.href === nextUrl.href) && defaultShouldRevalidate;
}

/** For editors: what was loaded stays, whatever happens to the record while somebody is typing. */
export function paramsChanged({ currentParams, nextParams }: ShouldRevalidateFunctionArgs): boolean {
  return JSON.stringify(currentParams) !== JSON.stringify(nextParams);
}

/** Reloads after this tab's own write, and never for a live update or a navigation. */
export function afterOwnWrite({
  formMethod,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return formMethod === "POST" && defaultShouldRevalidate;
}
