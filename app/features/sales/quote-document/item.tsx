import type { ReactNode } from "react";
import { Thumbnail } from "~/ui/picture";
import type { Item } from "./document";

export function ItemSummary({ item, children }: { item: Item; children?: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 gap-3 sm:gap-4">
      {item.picture && <Thumbnail picture={item.picture} className="size-16 print:size-12" />}
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p lang={item.lang} className="font-semibold">
          {item.name}
        </p>
        {item.detail && (
          <p lang={item.lang} className="text-caption whitespace-pre-line text-muted">
            {item.detail}
          </p>
        )}
        {item.dimensions && <p className="text-caption text-muted">{item.dimensions}</p>}
        {item.description && <p className="mt-0.5 text-caption whitespace-pre-line">{item.description}</p>}
        {item.note && <p className="mt-0.5 text-caption whitespace-pre-line">{item.note}</p>}
        {children}
      </div>
    </div>
  );
}
