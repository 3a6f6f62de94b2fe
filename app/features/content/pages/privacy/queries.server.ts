import { renderOwnText } from "~/features/content/pages/own-text.server";
import { markdownToText, type RenderedMarkdown } from "~/lib/markdown.server";
import { excerpt } from "~/lib/turkish-text";
import { cachedUntilChange } from "~/platform/cache.server";
import { privacySetting, privacyText } from "./settings.server";

export interface PrivacyPage {
  title: string;
  summary: string;
  content: RenderedMarkdown;
  updatedAt: number | null;
}

export const getPrivacyPage = cachedUntilChange(async (app): Promise<PrivacyPage> => {
  const value = await privacySetting.get(app);
  const text = privacyText(value);
  return {
    title: value.title,
    summary: excerpt(markdownToText(text), 160),
    content: renderOwnText(text),
    updatedAt: value.updatedAt,
  };
});
