import { blogSetting } from "~/features/content/blog/about.server";
import { renderFeed } from "~/features/content/blog/feed.server";
import { listFeedPosts } from "~/features/content/blog/queries.server";
import { brandSetting } from "~/features/settings/settings.server";
import type { RouteHandle } from "~/lib/route-handle";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/blog-feed";

export const handle: RouteHandle = { cache: "untilChange" };

export async function loader({ url, context }: Route.LoaderArgs): Promise<Response> {
  const app = context.get(appContext);
  const channel = {
    origin: url.origin,
    brandName: (await brandSetting.get(app)).name,
    description: (await blogSetting.get(app)).about,
  };
  return new Response(await renderFeed(channel, await listFeedPosts(app.db.read)), {
    headers: { "Content-Type": "application/rss+xml; charset=utf-8" },
  });
}
