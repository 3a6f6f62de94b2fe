import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";
import { THEMES } from "~/lib/theme";
import { readFields } from "~/platform/forms/body.server";
import { redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/theme";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const fields = await readFields(args.request);
  return redirectBack(args, href("/"), { theme: oneOf(THEMES, fields.get("theme")) ?? "system" });
}
