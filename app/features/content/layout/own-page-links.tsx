import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";

export function OwnPageLinks({ inHeader, className }: { inHeader: boolean; className: string }): ReactNode {
  return useSite().pages?.map(
    ({ title, slug, ...page }) =>
      page.inHeader === inHeader && (
        <Link key={slug} to={href("/pages/:slug", { slug })} className={className}>
          {own(title)}
        </Link>
      ),
  );
}
