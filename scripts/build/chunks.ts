import type { Rolldown } from "vite";
import { entriesUsing, ENTRY } from "./import-graph.ts";

type Group = NonNullable<Rolldown.CodeSplittingOptions["groups"]>[number];

const FRAMEWORK = /node_modules[\\/](react|react-dom|react-router|scheduler)[\\/]/;
const PANEL_ENTRY = /\/app\/routes\/admin\//;
const SITE_FRAME = /\/app\/(routes\/site\/layout|root|entry\.client)\.tsx/;
const HOME = /\/app\/routes\/site\/content\/home\.tsx/;
const CATALOGUE = /\/app\/routes\/site\/catalogue\/products?\.tsx/;
const PANEL_FRAME = /\/app\/routes\/admin\/(root|layout)\.tsx/;
const ICON = /node_modules[\\/]lucide-react[\\/]/;
const COMMON_IN_SITE = 4;
const COMMON_IN_PANEL = 8;

/** Bundles shared modules into four chunks instead of forty, and keeps panel code out of the three that visitors load. */
export const chunkGroups: Group[] = [
  { name: "framework", test: FRAMEWORK, priority: 4 },
  groupOf("site", 3, (entries) => {
    const inSite = entries.filter((entry) => !PANEL_ENTRY.test(entry));
    // Otherwise the panel's group would take it, and a visitor would load that.
    if (inSite.length > 0 && isCommonInPanel(entries)) return true;
    if ([HOME, CATALOGUE].every((route) => inSite.some((entry) => route.test(entry)))) return true;
    return inSite.length >= COMMON_IN_SITE || inSite.some((entry) => SITE_FRAME.test(entry));
  }),
  // The home page has a little of everything. A list or a product does not load this.
  groupOf("content", 2, (entries) => entries.some((entry) => HOME.test(entry)) && entries.length > 1),
  groupOf(
    "panel",
    1,
    (entries, id) =>
      entries.every((entry) => PANEL_ENTRY.test(entry)) && (isCommonInPanel(entries) || ICON.test(id)),
  ),
];

function isCommonInPanel(entries: string[]): boolean {
  return entries.length >= COMMON_IN_PANEL || entries.some((entry) => PANEL_FRAME.test(entry));
}

/** A group takes its modules' imports too, unless one of higher priority has them. */
function groupOf(name: string, priority: number, takes: (entries: string[], id: string) => boolean): Group {
  return {
    debugName: name,
    priority,
    name: (id, graph) => (!ENTRY.test(id) && takes(entriesUsing(id, graph), id) ? name : null),
  };
}
