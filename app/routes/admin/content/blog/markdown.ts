import { renderPreview } from "~/features/content/blog/schema.server";
import { readFields, textField } from "~/platform/forms/body.server";
import type { Route } from "./+types/markdown";

export async function action({ request }: Route.ActionArgs): Promise<Response> {
  return Response.json(renderPreview(textField(await readFields(request), "content")));
}
