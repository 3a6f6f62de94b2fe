import { z } from "zod";
import { defineSetting } from "~/platform/settings.server";
import { POST_COUNT } from "./instagram";

const instagram = z.object({
  username: z.string().default(""),
  postCount: z.number().default(POST_COUNT.usual),
  showOnHomepage: z.boolean().default(true),
});

export type InstagramSettings = z.output<typeof instagram>;

export const instagramSetting = defineSetting("instagram", instagram);
