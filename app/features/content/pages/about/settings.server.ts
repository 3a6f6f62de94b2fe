import { z } from "zod";
import { defineSetting } from "~/platform/settings.server";

const blank = z.string().default("");

const texts = z.object({
  heading: blank,
  intro: blank,
  imageId: z.string().nullable().default(null),
  imageAlt: blank,
  valuesTitle: blank,
  teamTitle: blank,
  certificatesTitle: blank,
  closingTitle: blank,
  metaTitle: blank,
  metaDescription: blank,
});

const story = z.object({ title: blank, text: blank });

export type AboutTexts = z.output<typeof texts>;
export type Story = z.output<typeof story>;

export const aboutSetting = defineSetting("about", texts, {
  fileIdsOf: ({ imageId }) => [imageId],
  texts: [
    "heading",
    "intro",
    "imageAlt",
    "valuesTitle",
    "teamTitle",
    "certificatesTitle",
    "closingTitle",
    "metaTitle",
    "metaDescription",
  ],
});
export const storySetting = defineSetting("aboutStory", story, { texts: ["title", "text"] });
