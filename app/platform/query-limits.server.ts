import { refusedRequest } from "~/lib/errors";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

const MAX_PAGE = 100_000;

/** Middleware for the two parameters that every list takes. */
export function limitQuery({ url }: { url: URL }): void {
  if ((url.searchParams.get("search") ?? "").length > MAX_SEARCH_LENGTH)
    throw refusedRequest(400, t("errors.searchTooLong", { max: MAX_SEARCH_LENGTH }));
  if (Number(url.searchParams.get("page")) > MAX_PAGE)
    throw refusedRequest(400, t("errors.pageTooHigh", { max: formatNumber(MAX_PAGE) }));
}
