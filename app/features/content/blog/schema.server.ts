import { z } from "zod";
import { renderMarkdown, type RenderedMarkdown } from "~/lib/markdown.server";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import {
  checkbox,
  line,
  markdownRule,
  paragraphs,
  requiredTextRule,
  slugRule,
  textRule,
  webAddressRule,
} from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import type { StoredPost } from "./admin-queries.server";
import { POST_COVER, type PostDraft } from "./post";

const MAX_CONTENT_LENGTH = 50_000;

/** A text that could not be saved shows the reason in its place. */
export function previewOf(content: string): RenderedMarkdown {
  const { data, error } = paragraphs().pipe(markdownRule(MAX_CONTENT_LENGTH)).safeParse(content);
  return renderMarkdown(data ?? error.issues.map(({ message }) => message).join(" "));
}

export function postForm(): FormDefinition<PostDraft> {
  const schema = z
    .object({
      title: line().pipe(requiredTextRule(160)),
      slug: line().pipe(slugRule(160)),
      category: line().pipe(textRule(40)),
      author: line().pipe(textRule(80)),
      content: paragraphs().pipe(markdownRule(MAX_CONTENT_LENGTH).min(1, t("admin:rules.required"))),
      cover: line(),
      cover_image: line().pipe(webAddressRule()),
      published: checkbox(),
    })
    .transform(({ cover, cover_image, ...form }) => ({
      ...form,
      coverId: cover || null,
      coverUrl: cover_image,
    }));
  return { schema, images: POST_COVER, requiredMessage: t("admin:blog.required") };
}

export function storedPostForm(post: StoredPost): StoredForm {
  const values = {
    title: post.title,
    slug: post.slug,
    category: post.category,
    author: post.author,
    content: post.content,
    cover: post.coverId ?? "",
    cover_image: post.coverUrl,
    published: post.published ? "on" : "",
  };
  return {
    baseline: { version: post.version, values },
    pictures: post.picture ? [post.picture] : [],
    labels: fieldLabels(values, (name) => t(`admin:blog.fields.${name}`)),
  };
}
