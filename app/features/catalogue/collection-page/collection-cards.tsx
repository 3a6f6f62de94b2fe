import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Cover } from "./cover";
import type { CollectionCardData } from "./queries.server";

export function CollectionCards({
  collections,
  heading: Heading,
}: {
  collections: CollectionCardData[];
  heading: "h2" | "h3";
}): ReactNode {
  return (
    <ul className="grid gap-x-6 gap-y-9 sm:grid-cols-2 lg:grid-cols-3">
      {collections.map(({ name, slug, description, picture, productCount }) => (
        <li key={slug} className="group relative min-w-0">
          <Cover
            picture={picture}
            sizes="(min-width: 1024px) 410px, (min-width: 640px) 46vw, 92vw"
            className="card-photo"
          />
          <div className="mt-3 flex items-baseline justify-between gap-4">
            <Heading className="heading min-w-0 text-2xl">
              <Link to={href("/collection/:slug", { slug })} className="card-link">
                {own(name)}
              </Link>
            </Heading>
            <p className="shrink-0 text-caption font-medium">
              {t("productCount", { total: formatNumber(productCount) })}
            </p>
          </div>
          {description && <p className="mt-1 line-clamp-2 text-caption text-muted">{own(description)}</p>}
        </li>
      ))}
    </ul>
  );
}
