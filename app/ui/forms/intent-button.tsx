import type { ComponentProps, ReactNode } from "react";
import { useLocation } from "react-router";

/**
 * Takes conform's `getButtonProps`, to add, remove or move a row. With JavaScript the list changes in place. Without
 * it the form is posted, and comes back changed but unsaved, scrolled to the element whose id is `anchor`.
 */
export function IntentButton({
  anchor,
  ...button
}: ComponentProps<"button"> & { anchor: string }): ReactNode {
  const { pathname, search } = useLocation();
  return <button formAction={`${pathname}${search}#${anchor}`} {...button} />;
}

/** Posts the form without saving it, so that it comes back with other choices shown. */
export function RefreshButton(props: ComponentProps<typeof IntentButton>): ReactNode {
  return <IntentButton name="__intent__" value='{"type":"validate","payload":{}}' {...props} />;
}
