import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Attachment } from "./attachment";
import { FileLink } from "./file-link";

/** On a quote's own page: the seller's files, and then the buyer's. */
export function BuyerFiles({ token, files }: { token: string; files: Attachment[] }): ReactNode {
  const groups = [
    { title: t("attachments:fromSeller"), own: files.filter(({ reach }) => reach === "shown") },
    { title: t("attachments:fromBuyer"), own: files.filter(({ reach }) => reach === "own") },
  ];
  return groups
    .filter(({ own }) => own.length > 0)
    .map(({ title, own }) => (
      <section key={title} className="card p-5 pb-3 print:hidden">
        <h2 className="heading mb-2 text-xl">{title}</h2>
        {own.some(({ isLeftOut }) => isLeftOut) && (
          <p className="mb-2 text-sm text-danger">{t("attachments:leftOut")}</p>
        )}
        <ul className="divide-y">
          {own.map((file) => (
            <li key={file.id}>
              <FileLink file={file} path={href("/quotes/:token/files/:fileId", { token, fileId: file.id })} />
            </li>
          ))}
        </ul>
      </section>
    ));
}
