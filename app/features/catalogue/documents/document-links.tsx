import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { own } from "~/ui/own";
import type { DocumentLink } from "./queries.server";

export function DocumentLinks({ documents }: { documents: DocumentLink[] }): ReactNode {
  return (
    <ul className="grid gap-x-16 md:grid-cols-2">
      {documents.map(({ url, title, details }) => (
        <li key={url} className="min-w-0 border-b">
          <a href={url} download className="flex items-center gap-3 py-3 hover:text-accent">
            <Download size={18} />
            <span className="min-w-0 flex-1 wrap-anywhere">{own(title)}</span>{" "}
            <span className="text-caption text-muted">{details}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
