import type { ComponentProps, ReactNode } from "react";
import { useFetcher } from "react-router";

/** A button that posts its name and value to a route and leaves the page where it is. */
export function PostButton({
  action,
  className,
  ...button
}: ComponentProps<"button"> & { action: string }): ReactNode {
  const fetcher = useFetcher();
  const isPending = fetcher.state !== "idle";
  return (
    <fetcher.Form
      method="post"
      action={action}
      className={isPending ? "flex animate-pulse" : "flex"}
      // Ignore the submit instead of disabling the button, which would lose the focus.
      onSubmit={(event) => isPending && event.preventDefault()}
    >
      <button aria-busy={isPending} className={className} {...button} />
    </fetcher.Form>
  );
}
