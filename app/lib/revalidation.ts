import type { ShouldRevalidateFunctionArgs } from "react-router";

/**
 * A `shouldRevalidate` that runs after an action or `revalidate()`, but not on navigation, so links can be
 * prefetched.
 */
export function unlessNavigating({
  currentUrl,
  nextUrl,
  formMethod,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return (formMethod === "POST" || currentUrl.href === nextUrl.href) && defaultShouldRevalidate;
}

/** A `shouldRevalidate` for edit forms: loader data does not change while the user is typing. */
export function paramsChanged({ currentParams, nextParams }: ShouldRevalidateFunctionArgs): boolean {
  return JSON.stringify(currentParams) !== JSON.stringify(nextParams);
}

/** A `shouldRevalidate` that runs after this tab's own action, and not on a live update or a navigation. */
export function afterOwnWrite({
  formMethod,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return formMethod === "POST" && defaultShouldRevalidate;
}
