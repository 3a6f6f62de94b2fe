import { exportPersonalData } from "~/features/sales/personal-data/commands.server";
import { parsePerson } from "~/features/sales/personal-data/person.server";
import { panel } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import { download } from "~/lib/download";
import { throwExplained } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { found } from "~/platform/replies.server";
import type { Route } from "./+types/export";

/** A POST, because handing out somebody's data is recorded in the activity log. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const person = found(parsePerson(textField(await readFields(args.request), "search")));
  const file = await exportPersonalData(app, actor, person).catch(throwExplained);
  return download(`kisisel-veriler-${dayOf(app.now())}.json`, "application/json; charset=utf-8", file);
}
