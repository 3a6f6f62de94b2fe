import type { Opening } from "~/features/sales/quote-document/openings.server";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";

/** Blank where nothing is known. */
export function openingText(opening: Opening | undefined): string {
  if (opening?.lastAt) return `${t("admin:followUp.openings.last")}: ${formatDateTime(opening.lastAt)}`;
  return opening?.predatesRecords ? "" : t("admin:followUp.openings.never");
}
