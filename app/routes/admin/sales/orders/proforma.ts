import { orderPaper } from "~/features/sales/order-admin/papers.server";
import { buildProforma } from "~/features/sales/order-document/proforma.server";
import { pdfDownload } from "~/features/sales/quote-document/pdf.server";
import { requireEditor } from "~/features/users/guard.server";
import type { Route } from "./+types/proforma";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export function loader(args: Route.LoaderArgs): Promise<Response> {
  return orderPaper(args, buildProforma, pdfDownload, "buyer");
}
