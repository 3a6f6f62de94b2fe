import { href } from "~/lib/href";
import type { Crumb } from "~/ui/breadcrumb";
import type { CategoryLink } from "./outline";

export function categoryCrumbs(path: CategoryLink[]): Crumb[] {
  return path.map(({ name, slug }) => ({ label: name, to: href("/category/:slug", { slug }) }));
}
