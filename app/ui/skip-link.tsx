import type { ReactNode } from "react";
import { t } from "~/locales/translate";

export const MAIN_ID = "icerik";

export function SkipLink(): ReactNode {
  return (
    <a
      href={`#${MAIN_ID}`}
      className="card fixed top-2 left-2 z-60 px-4 py-2.5 font-semibold not-focus:-translate-y-20 print:hidden"
    >
      {t("skipToContent")}
    </a>
  );
}
