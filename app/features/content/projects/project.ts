import type { ProductCardData } from "~/features/catalogue/listing/cards.server";
import type { TextPhoto } from "~/features/content/text-photos/text-photo";
import type { RenderedMarkdown } from "~/lib/markdown.server";
import type { Picture } from "~/lib/picture";

export interface ProjectDraft {
  title: string;
  /** Made from the title when blank. */
  slug: string;
  /** Such as "Otel". */
  kind: string;
  city: string;
  published: boolean;
  story: string;
  /** The first is the cover. Those that follow no paragraph make the gallery. */
  photos: TextPhoto[];
  productCodes: string[];
}

export interface ProjectCardData extends Pick<ProjectDraft, "title" | "slug" | "kind" | "city"> {
  cover: Picture | null;
}

export interface PublicProject extends ProjectCardData {
  id: number;
  summary: string;
  lead: RenderedMarkdown | null;
  body: RenderedMarkdown;
  gallery: Picture[];
  products: ProductCardData[];
  others: ProjectCardData[];
}
