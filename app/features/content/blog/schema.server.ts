import { textPhotosField } from "~/features/content/text-photos/store.server";
import { dayOf, formatTime, HOUR, isDay, MINUTE, startOf } from "~/lib/dates";
import { renderMarkdown, type RenderedMarkdown } from "~/lib/markdown.server";
import { t } from "~/locales/translate";
import { defineForm, image, type EditForm } from "~/platform/forms/define-form.server";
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
import { POST_COVER, type PostDraft } from "./post";

const MAX_CONTENT_LENGTH = 50_000;

/** If the content fails validation, renders the error messages instead. */
export function renderPreview(content: string): RenderedMarkdown {
  const { data, error } = paragraphs().pipe(markdownRule(MAX_CONTENT_LENGTH)).safeParse(content);
  return renderMarkdown(data ?? error.issues.map(({ message }) => message).join(" "));
}

export function postForm(): EditForm<PostDraft> {
  return defineForm(
    {
      title: line().pipe(requiredTextRule(160)),
      slug: line().pipe(slugRule(160)),
      category: line().pipe(textRule(40)),
      author: line().pipe(textRule(80)),
      content: paragraphs().pipe(markdownRule(MAX_CONTENT_LENGTH).min(1, t("admin:rules.required"))),
      coverId: image(POST_COVER),
      coverUrl: { name: "cover_image", read: line().pipe(webAddressRule()) },
      photos: textPhotosField(),
      published: checkbox(),
      scheduledAt: {
        name: "publish_at",
        read: line()
          .refine((text) => text === "" || instantOf(text) !== null, t("admin:blog.badTime"))
          .transform(instantOf),
        show: (at: number | null) => (at ? `${dayOf(at)}T${formatTime(at)}` : ""),
      },
    },
    { label: (name) => t(`admin:blog.fields.${name}`), requiredMessage: t("admin:blog.required") },
  );
}

/** From a `datetime-local` input, in Turkey's time. */
function instantOf(text: string): number | null {
  const [, day = "", hour, minute] = /^(20\d\d-\d\d-\d\d)T([01]\d|2[0-3]):([0-5]\d)/.exec(text) ?? [];
  return isDay(day) ? startOf(day) + Number(hour) * HOUR + Number(minute) * MINUTE : null;
}
