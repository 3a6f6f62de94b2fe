import { Images } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { chatNumber } from "~/features/content/social/chat/queries.server";
import { chatSetting, type ChatSettings } from "~/features/content/social/chat/settings.server";
import { AdminPosts } from "~/features/content/social/instagram/admin-posts";
import type { InstagramPost } from "~/features/content/social/instagram/instagram";
import { listInstagramPosts } from "~/features/content/social/instagram/queries.server";
import {
  instagramSetting,
  type InstagramSettings,
} from "~/features/content/social/instagram/settings.server";
import { readSocialLinks } from "~/features/content/social/queries.server";
import type { SocialLink } from "~/features/content/social/social";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { StatusBadge } from "~/ui/panel/status-badge";
import { PlatformMark } from "~/ui/platform-mark";
import type { Route } from "./+types/overview";

interface Social {
  links: SocialLink[];
  instagram: InstagramSettings;
  posts: InstagramPost[];
  chat: ChatSettings;
}

export async function loader(args: Route.LoaderArgs): Promise<Social> {
  const { app } = panel(args);
  return {
    links: (await readSocialLinks(app.db.read)).links,
    instagram: await instagramSetting.get(app),
    posts: await listInstagramPosts(app.db.read),
    chat: { ...(await chatSetting.get(app)), phoneNumber: await chatNumber(app) },
  };
}

export default function SocialOverview({ loaderData }: Route.ComponentProps): ReactNode {
  const { links, instagram, posts, chat } = loaderData;
  return (
    <>
      <ScreenHeader title={t("admin:contact.social.title")} text={t("admin:contact.social.text")} />
      <div className="space-y-4">
        <Card name="links">
          <AdminLinks links={links} />
        </Card>
        <Card name="instagram">
          <SettingValues
            values={[
              [
                t("admin:contact.instagram.fields.show_on_homepage"),
                <StatusBadge key="shown" active={instagram.showOnHomepage} />,
              ],
              [t("admin:contact.instagram.fields.username"), instagram.username && `@${instagram.username}`],
              [t("admin:contact.instagram.fields.post_count"), instagram.postCount],
            ]}
          />
          <div className="mt-4 mb-3 flex flex-wrap items-center justify-between gap-3 border-t pt-4">
            <h3 className="font-semibold">{t("admin:contact.posts.title")}</h3>
            <MainAction to={href("/admin/social/posts/new")} label={t("admin:contact.posts.add")} />
          </div>
          {posts.length > 0 ? (
            <AdminPosts posts={posts} shownCount={instagram.postCount} />
          ) : (
            <EmptyState
              icon={Images}
              title={t("admin:contact.posts.empty")}
              text={t("admin:contact.posts.emptyText")}
            />
          )}
        </Card>
        <Card name="chat">
          <SettingValues
            values={[
              [
                t("admin:contact.chat.fields.is_active"),
                <StatusBadge key="shown" active={chat.isActive && chat.phoneNumber !== ""} />,
              ],
              [t("admin:contact.chat.fields.phone_number"), chat.phoneNumber],
              [t("admin:contact.chat.fields.default_message"), chat.defaultMessage],
              [t("admin:contact.chat.fields.working_hours"), chat.workingHours],
            ]}
          />
        </Card>
      </div>
      <Outlet />
    </>
  );
}

function Card({ name, children }: { name: "links" | "instagram" | "chat"; children: ReactNode }): ReactNode {
  return (
    <SettingCard
      title={t(`admin:contact.${name}.title`)}
      text={t(`admin:contact.${name}.text`)}
      editPath={useCanEdit() ? href("/admin/social/:section", { section: name }) : null}
    >
      {children}
    </SettingCard>
  );
}

function AdminLinks({ links }: { links: SocialLink[] }): ReactNode {
  return (
    <ul className="grid gap-x-8 gap-y-4 md:grid-cols-2">
      {links.map(({ platform, displayName, url, isActive }) => (
        <li key={platform} className="flex min-w-0 items-center gap-3">
          <span className="flex size-10 shrink-0 items-center justify-center rounded-full bg-wash">
            <PlatformMark platform={platform} />
          </span>
          <div className="min-w-0 flex-1">
            <p className="text-sm font-medium">{displayName}</p>
            <p className="truncate text-caption text-muted">{url || t("admin:contact.notSet")}</p>
          </div>
          {url && <StatusBadge active={isActive} />}
        </li>
      ))}
    </ul>
  );
}
