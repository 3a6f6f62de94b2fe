import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Image } from "~/ui/picture";
import { PlatformMark } from "~/ui/platform-mark";
import { Section } from "~/ui/section";
import type { InstagramFeed } from "./instagram";

/** Chooses a column count that fills every row, if there is one. */
function wideColumns(count: number): string {
  if (count % 6 === 0) return "md:grid-cols-6";
  if (count % 5 === 0 || count === 9) return "md:grid-cols-5";
  return count === 3 ? "" : "md:grid-cols-4";
}

export function InstagramBlock({ feed: { username, posts } }: { feed: InstagramFeed }): ReactNode {
  const account = useSite().accounts.find(({ platform }) => platform === "instagram");
  if (posts.length === 0) return null;
  const profile = username ? `https://www.instagram.com/${username}/` : account?.url;
  return (
    <Section eyebrow={t("site:contact.instagram.eyebrow")} title={t("site:contact.instagram.title")}>
      <ul className={clsx("grid grid-cols-3 gap-1.5 sm:gap-3", wideColumns(posts.length))}>
        {posts.map(({ id, url, caption, picture }, index) => (
          <li key={id}>
            <a
              href={url}
              target="_blank"
              rel="noreferrer"
              className="group relative block aspect-square overflow-hidden rounded-lg bg-tile"
            >
              <Image
                picture={picture}
                alt={caption || t("site:contact.instagram.post", { number: index + 1 })}
                sizes="(min-width: 768px) 420px, 45vw"
                className="absolute size-full object-cover"
              />
              <span className="absolute inset-0 flex items-center justify-center bg-black/35 text-white opacity-0 transition-opacity group-hover:opacity-100 group-focus-visible:opacity-100">
                <PlatformMark platform="instagram" size={28} />
              </span>
            </a>
          </li>
        ))}
      </ul>
      {profile && (
        <p className="mt-6 text-center">
          <a
            href={profile}
            target="_blank"
            rel="noreferrer"
            className={buttonClass("secondary", "max-w-full flex-wrap")}
          >
            <PlatformMark platform="instagram" />
            {t("site:contact.instagram.follow")}{" "}
            {username && <span className="min-w-0 font-normal text-muted">@{username}</span>}
          </a>
        </p>
      )}
    </Section>
  );
}
