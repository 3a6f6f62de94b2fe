import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { renderPreview } from "~/features/content/blog/schema.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import type { RenderedMarkdown } from "~/lib/markdown.server";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { EmptyState } from "~/ui/empty-state";
import { Prose } from "~/ui/prose";
import type { Route } from "./+types/unsaved";

/** A `MarkdownField`'s preview without JavaScript. It stores nothing. */
export async function action({
  request,
}: Route.ActionArgs): Promise<{ title: string; body: RenderedMarkdown }> {
  const fields = await readFields(request);
  return {
    title: cleanLine(textField(fields, "title")),
    body: renderPreview(textField(fields, textField(fields, "previewed") || "content")),
  };
}

export default function UnsavedPost({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:blog.preview.title")} text={t("admin:blog.preview.unsaved")} />
      {actionData?.body.html ? (
        <article className="card max-w-4xl p-4 sm:p-8">
          {actionData.title && <h2 className="heading mb-6 text-[2rem] lg:text-5xl">{actionData.title}</h2>}
          <Prose content={actionData.body} />
        </article>
      ) : (
        <EmptyState icon={FileText} title={t("admin:blog.preview.blank")} />
      )}
    </>
  );
}
