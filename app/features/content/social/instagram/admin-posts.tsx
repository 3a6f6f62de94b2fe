import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { MoveButtons } from "~/ui/panel/move-buttons";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { Thumbnail } from "~/ui/picture";
import type { InstagramPost } from "./instagram";

export function AdminPosts({ posts, shownCount }: { posts: InstagramPost[]; shownCount: number }): ReactNode {
  const canEdit = useCanEdit();
  return (
    <ol className="space-y-2">
      {posts.map(({ id, picture, caption, url }, index) => {
        const name = caption || t("site:contact.instagram.post", { number: index + 1 });
        return (
          <li key={id} className="flex flex-wrap items-center gap-x-3 rounded-lg border p-2">
            <Thumbnail picture={picture} isScene />
            <div className="min-w-0 flex-1 basis-32 text-sm">
              <p className="line-clamp-2 font-medium">{name}</p>
              <p className="truncate text-caption text-muted">{url}</p>
              {index >= shownCount && <Badge tone="neutral">{t("admin:contact.posts.beyondCount")}</Badge>}
            </div>
            {canEdit && (
              <div className="flex justify-end max-sm:mt-2 max-sm:-mb-1 max-sm:w-full max-sm:border-t max-sm:pt-1">
                <MoveButtons
                  action={href("/admin/social/posts/:id/move", { id })}
                  subject={name}
                  index={index}
                  total={posts.length}
                />
                <EditAction to={href("/admin/social/posts/:id/edit", { id })} subject={name} />
                <DeleteAction to={href("/admin/social/posts/:id/delete", { id })} subject={name} />
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
