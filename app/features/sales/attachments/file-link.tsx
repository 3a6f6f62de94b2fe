import { Download, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { sizeText, type NamedFile } from "./attachment";

export function FileLink({ file, path }: { file: NamedFile; path: string }): ReactNode {
  const row = "flex min-h-11 min-w-0 items-center gap-3 py-2 text-sm";
  const content = (
    <>
      {file.isLeftOut ? (
        <TriangleAlert size={18} className="text-danger" />
      ) : (
        <Download size={18} className="text-accent" />
      )}
      <span className="min-w-0 grow font-medium wrap-anywhere">{file.name}</span>{" "}
      <span className="whitespace-nowrap text-muted">{sizeText(file)}</span>
    </>
  );
  if (file.isLeftOut) return <p className={row}>{content}</p>;
  return (
    <a href={path} className={`${row} hover:text-accent`}>
      {content}
    </a>
  );
}
