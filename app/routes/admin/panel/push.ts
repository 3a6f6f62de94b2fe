import { data } from "react-router";
import { addDevice, linkDevice, removeDevice, sendTest } from "~/features/panel/push/commands.server";
import { readSubscription } from "~/features/panel/push/schema.server";
import { deviceName } from "~/features/users/device-name";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { throwExplained } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/push";

/** Takes a subscription (`endpoint`, `p256dh`, `auth`), a device's id as `test` or `remove`, or an endpoint as `link`. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, session } = panel(args);
  const fields = await readFields(args.request);
  const answer = async (command: () => Promise<Toast>): Promise<Response> =>
    redirectBack(args, href("/admin/account"), { toast: await attempt(t("admin:failed"), command) }, "#push");

  if (fields.has("link")) {
    await linkDevice(app, session, textField(fields, "link")).catch(throwExplained);
    return Response.json(null);
  }
  if (fields.has("endpoint")) {
    return answer(async () => {
      const name = deviceName(args.request.headers.get("User-Agent") ?? "");
      await addDevice(app, session, {
        ...readSubscription(app.config, fields),
        name,
        origin: args.url.origin,
      });
      return success(t("admin:push.turnedOn"));
    });
  }
  const isTest = fields.has("test");
  const id = parseId(textField(fields, isTest ? "test" : "remove"));
  if (id === null) throw data(null, 400);
  return answer(async () => {
    await (isTest ? sendTest : removeDevice)(app, session.user.id, id);
    return success(t(isTest ? "admin:push.test.sent" : "admin:push.turnedOff"));
  });
}
