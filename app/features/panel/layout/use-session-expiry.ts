import { useEffect, useRef } from "react";
import { useLocation, useRevalidator } from "react-router";
import { hasUnsavedEdits } from "~/ui/forms/has-unsaved-edits";

/**
 * When the session has ended, revalidates so that the guard redirects to the sign-in page, unless a form has unsaved
 * edits. Returns a callback for the sign-out form, which needs no such redirect.
 */
export function useSessionExpiry(isRefused: boolean): () => void {
  const { revalidate } = useRevalidator();
  const { key: page } = useLocation();
  const isLeaving = useRef(false);
  useEffect(() => {
    if (isRefused && !isLeaving.current && !hasUnsavedEdits()) void revalidate();
  }, [isRefused, page, revalidate]);
  return () => {
    isLeaving.current = !hasUnsavedEdits();
  };
}
