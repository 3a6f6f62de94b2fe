import { useEffect } from "react";
import { useBlocker } from "react-router";
import { t } from "~/locales/translate";
import { hasUnsavedEdits } from "~/ui/forms/has-unsaved-edits";

/** Asks before an edited form is left, by a link, the back button or closing the tab. The router allows one such guard. */
export function useUnsavedEditsGuard(): void {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      (currentLocation.pathname !== nextLocation.pathname ||
        (currentLocation.search !== nextLocation.search &&
          document.querySelector("[data-paged]") !== null)) &&
      hasUnsavedEdits() &&
      !window.confirm(t("admin:form.discard")),
  );
  useEffect(() => blocker.reset?.(), [blocker]);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (hasUnsavedEdits()) event.preventDefault();
    };
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, []);
}
