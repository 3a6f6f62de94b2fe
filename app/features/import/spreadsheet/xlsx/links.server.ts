import path from "node:path";
import { elementsOf, type Attributes } from "./xml.server";
import type { Zip } from "./zip.server";

export interface Link {
  id: string;
  type: string;
  part: string;
}

export async function linksOf(zip: Zip, part: string): Promise<Link[]> {
  const { dir, base } = path.posix.parse(part);
  const name = path.posix.join(dir, "_rels", `${base}.rels`);
  if (!zip.names.has(name.toLowerCase())) return [];
  return elementsOf(await zip.read(name), "Relationship", "Relationships").map(
    ({ Id: id = "", Type: type = "", Target: target = "" }) => ({
      id,
      type: path.posix.basename(type),
      part: path.posix.resolve("/", dir, target).slice(1),
    }),
  );
}

/** Empty if the workbook has no such part. */
export async function readLinked(zip: Zip, links: Link[], type: string): Promise<Buffer> {
  const part = links.find((link) => link.type === type)?.part;
  return part && zip.names.has(part.toLowerCase()) ? zip.read(part) : Buffer.alloc(0);
}

/** The value of `r:id` or `r:embed`, under whichever prefix the file chose. */
export function linkId(attributes: Attributes, name: "id" | "embed" = "id"): string {
  return Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1] ?? "";
}
