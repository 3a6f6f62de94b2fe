import { downloadAttachment } from "~/features/sales/attachments/queries.server";
import { redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { panel } from "~/features/users/guard.server";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { idParam } from "~/platform/replies.server";
import type { Route } from "./+types/download";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { request, params } = args;
  const file = await downloadAttachment(
    panel(args).app,
    request,
    { id: idParam(params) },
    parseId(params.fileId),
  );
  return file ?? redirectWithRefusal(args, t("admin:attachments.gone"));
}
