import { useLayoutEffect, useRef, type RefObject } from "react";

/** Conform's inputs are uncontrolled, so one whose value was settled by another input has it written in. */
export function useSettledValue<Control extends HTMLInputElement | HTMLSelectElement>(
  value: string,
): RefObject<Control | null> {
  const ref = useRef<Control>(null);
  const last = useRef(value);
  useLayoutEffect(() => {
    // Not on mounting, which would undo what was typed before the scripts arrived.
    if (ref.current && value !== last.current && value !== ref.current.value) ref.current.value = value;
    last.current = value;
  }, [value]);
  return ref;
}
