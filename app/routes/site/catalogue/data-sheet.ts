import { redirect } from "react-router";
import { dataSheetPdf } from "~/features/catalogue/data-sheet/pdf.server";
import { findDataSheet } from "~/features/catalogue/data-sheet/queries.server";
import { productPath } from "~/features/catalogue/listing/product-path";
import { PDF_TYPE } from "~/features/content/pdf/kept.server";
import { download } from "~/lib/download";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/data-sheet";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { context, params, url } = args;
  const app = context.get(appContext);
  const content = await findDataSheet(app, params.slug, url.origin);
  // The page says that there is no such product.
  if (!content) return redirect(productPath(encodeURIComponent(params.slug)));
  try {
    return download(`${content.slug}.pdf`, PDF_TYPE, await dataSheetPdf(app, content));
  } catch (error) {
    const { message } = explainFailure(error, t("paper:pdfFailed"), "site");
    return redirectBack(args, productPath(content.slug), { toast: failure(message) });
  }
}
