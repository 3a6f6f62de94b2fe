import { renderMarkdown } from "~/lib/markdown.server";
import { cleanText } from "~/lib/turkish-text";
import { readFields, textField } from "~/platform/forms/body.server";
import type { Route } from "./+types/markdown";

export async function action({ request }: Route.ActionArgs): Promise<Response> {
  return Response.json(renderMarkdown(cleanText(textField(await readFields(request), "content"))));
}
