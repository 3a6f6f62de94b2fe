import { downloadAttachment } from "~/features/sales/attachments/queries.server";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { keepPrivate } from "~/platform/private-pages.server";
import type { Route } from "./+types/file";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({ request, context, params }: Route.LoaderArgs): Promise<Response> {
  const file = await downloadAttachment(
    context.get(appContext),
    request,
    { token: params.token },
    parseId(params.fileId),
  );
  return file ?? new Response(t("attachments:gone"), { status: 404 });
}
