import { Paperclip, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Attachment } from "~/features/sales/attachments/attachment";
import { FileLink } from "~/features/sales/attachments/file-link";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { PostButton } from "~/ui/panel/post-button";
import { DialogLink } from "~/ui/route-dialog";

const TONES = { own: "neutral", shown: "success", waiting: "accent", hidden: "neutral" } as const;

/** Without files it is one button. */
export function FilesCard({ id, files }: { id: number; files: Attachment[] }): ReactNode {
  const canEdit = useCanEdit();
  const add = canEdit && (
    <DialogLink to={href("/admin/quotes/:id/files", { id })} className={buttonClass("secondary", "w-full")}>
      <Paperclip size={18} />
      {t("admin:attachments.add")}
    </DialogLink>
  );
  if (files.length === 0) return add;
  return (
    <section className="card space-y-3 p-4 sm:px-6">
      <h2 className="mb-0 font-semibold">{t("admin:attachments.title")}</h2>
      <ul className="divide-y">
        {files.map((file) => (
          <FileRow key={file.id} id={id} file={file} canEdit={canEdit} />
        ))}
      </ul>
      {files.some(({ isLeftOut }) => isLeftOut) && (
        <p className="text-caption text-danger">{t("admin:attachments.leftOut")}</p>
      )}
      {files.some(({ reach, isLeftOut }) => reach === "own" && !isLeftOut) && (
        <p className="text-caption text-muted">{t("admin:attachments.caution")}</p>
      )}
      {add}
    </section>
  );
}

function FileRow({ id, file, canEdit }: { id: number; file: Attachment; canEdit: boolean }): ReactNode {
  const { name, reach } = file;
  const params = { id, fileId: file.id };
  const path = href("/admin/quotes/:id/files/:fileId", params);
  const step = reach === "hidden" ? "show" : "hide";
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start">
      <FileLink file={file} path={path} />
      <div className="col-span-full row-start-2 -mt-1 flex min-h-9 flex-wrap items-center gap-x-3 pb-1">
        <Badge tone={TONES[reach]}>{t(`admin:attachments.reach.${reach}`)}</Badge>
        {canEdit && reach !== "own" && (
          <PostButton
            action={href("/admin/quotes/:id/files/:fileId/reach", params)}
            name={step}
            aria-label={`${t(`admin:attachments.${step}`)}: ${name}`}
            className="link min-h-11 text-caption"
          >
            {t(`admin:attachments.${step}`)}
          </PostButton>
        )}
      </div>
      {canEdit && (
        <DialogLink
          to={href("/admin/quotes/:id/files/:fileId/delete", params)}
          aria-label={`${t("admin:attachments.removeTitle")}: ${name}`}
          className="icon-button -mr-3"
        >
          <Trash2 size={17} />
        </DialogLink>
      )}
    </li>
  );
}
