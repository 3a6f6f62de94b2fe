import { StringDecoder } from "node:string_decoder";
import { Parser } from "htmlparser2";
import { shownText } from "./escapes";
import { damaged } from "./zip.server";

const CHUNK_BYTES = 16 * 1024;
const MAX_DEPTH = 64;

export type Attributes = Record<string, string | undefined>;

/** Element names come without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  /** `text` is what stood between the element's last tag and its end. */
  close?(name: string, text: string, parent: string | undefined): void;
  isDone?(): boolean;
}

export function visitXml(xml: Buffer, visitor: XmlVisitor): void {
  const path: string[] = [];
  let text = "";
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(":") + 1);
        visitor.open?.(name, attributes, path.at(-1));
        if (path.push(name) > MAX_DEPTH) throw damaged();
        text = "";
      },
      ontext(part) {
        text += part;
      },
      onclosetag() {
        const name = path.pop() ?? "";
        visitor.close?.(name, text, path.at(-1));
        text = "";
      },
    },
    { xmlMode: true },
  );
  const decoder = new StringDecoder(xml[0] === 0xff ? "utf16le" : "utf8");
  for (let at = 0; at < xml.length; at += CHUNK_BYTES) {
    if (visitor.isDone?.()) return;
    parser.write(decoder.write(xml.subarray(at, at + CHUNK_BYTES)));
  }
  if (path.length > 0) throw damaged();
}

export function elementsOf(xml: Buffer, wanted: string, wantedParent: string): Attributes[] {
  const found: Attributes[] = [];
  visitXml(xml, {
    open(name, attributes, parent) {
      if (name === wanted && parent === wantedParent) found.push(attributes);
    },
  });
  return found;
}

export function isSet(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** The text of each `container` element: all its runs, without pronunciation guides. */
export function textsOf(xml: Buffer, container: string, onText: (text: string) => void): void {
  let runs = "";
  visitXml(xml, {
    close(name, text, parent) {
      if (name === "t" && parent !== "rPh") runs += text;
      if (name !== container) return;
      onText(shownText(runs));
      runs = "";
    },
  });
}
