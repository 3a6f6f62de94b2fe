import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useRevalidator } from "react-router";
import { t } from "~/locales/translate";

/** Appears only when a live update is slow; a quick one would make it flicker. */
export function Reloading(): ReactNode {
  if (useRevalidator().state === "idle") return null;
  return (
    <p className="chip pointer-events-none fixed bottom-4 left-1/2 z-20 -translate-x-1/2 shadow-lg transition-opacity delay-500 starting:opacity-0">
      <LoaderCircle size={16} className="animate-spin" />
      {t("admin:dashboard.loading")}
    </p>
  );
}
