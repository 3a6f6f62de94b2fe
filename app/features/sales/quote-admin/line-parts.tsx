import type { ReactNode } from "react";
import type { QuoteLine } from "~/features/sales/quotes/quote";
import type { Money } from "~/lib/money";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";

/** A free line has only its own, never a stand-in for furniture. */
export function LinePhoto({
  line: { code, photoId },
  pictures,
}: {
  line: Pick<QuoteLine, "code" | "photoId">;
  pictures: Picture[];
}): ReactNode {
  if (code === "" && !photoId) return null;
  return (
    <Thumbnail picture={pictures.find(({ id }) => id === photoId) ?? null} className="size-12 self-start" />
  );
}

export function lineTotalText(kurus: number | null | undefined, money: Money): string {
  return typeof kurus === "number" ? money(kurus) : t("admin:quotes.line.unpriced");
}
