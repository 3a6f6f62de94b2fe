import { useEffect, useRef } from "react";
import { useLocation, useRevalidator } from "react-router";
import { hasUnsavedEdits } from "~/ui/forms/has-unsaved-edits";

/**
 * Once the session has ended, reloads the page's data, which the guard answers with the sign-in page. A form
 * with unsaved edits stays. Gives a function for the sign-out button, whose own page is leaving already.
 */
export function useShutOut(isRefused: boolean): () => void {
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
