import { renderToStaticMarkup } from "react-dom/server";
import { groupsOf } from "~/lib/collections";
import { renderMarkdown, type RenderedMarkdown } from "~/lib/markdown.server";
import { t } from "~/locales/translate";
import { Image } from "~/ui/picture";
import type { PlacedPicture } from "./store.server";

/** Photos that follow the same paragraph stand side by side. */
export function renderWithPhotos(text: string, photos: PlacedPicture[], title: string): RenderedMarkdown {
  const inserts = groupsOf(photos, ({ afterParagraph }) => afterParagraph).map((group): [number, string] => [
    group[0].afterParagraph ?? Number.MAX_SAFE_INTEGER,
    renderToStaticMarkup(
      <figure className="photo-group">
        {group.map((photo) => (
          <Image
            key={photo.fileId}
            picture={photo.picture}
            alt={photoAlt(title, photos.indexOf(photo))}
            sizes="(min-width: 832px) 768px, 92vw"
          />
        ))}
      </figure>,
    ),
  ]);
  return renderMarkdown(text, inserts);
}

function photoAlt(title: string, nth: number): string {
  return `${title}, ${t("site:gallery.photo", { number: nth + 1 })}`;
}
