import type { ComponentProps, ReactNode } from "react";
import { useLocation } from "react-router";

/** Where the page opens after a button without JavaScript. */
export const ANCHORS = { picker: "picker", totals: "totals", line: (key: number): string => `line-${key}` };

interface Props extends ComponentProps<"button"> {
  name: "refresh" | "add" | "add_free" | "remove";
  anchor: string;
  onPress?: () => void;
}

/** Without JavaScript it posts the form, which comes back changed and unsaved. With it, `onPress` does that here. */
export function ArrangeButton({ anchor, onPress, ...button }: Props): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <button
      formAction={`${pathname}${search}#${anchor}`}
      onClick={(event) => {
        event.preventDefault();
        onPress?.();
      }}
      {...button}
    />
  );
}
