// What a browser without JavaScript would show of a page, read from its markup alone.

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;
const tidy = (text: string) => text.replaceAll(/\s+/g, " ").trim();

/** This runs for every element, where jsdom's `matches` would take most of a test's time. */
function hidesItself(element: Element) {
  const { localName, parentElement: parent } = element;
  const isClosed = (box: Element | null, name: string) =>
    box?.localName === name && !box.hasAttribute("open");
  return (
    localName === "script" ||
    element.hasAttribute("hidden") ||
    element.hasAttribute("inert") ||
    /(^| )noscript:hidden( |$)/.test(element.getAttribute("class") ?? "") ||
    isClosed(element, "dialog") ||
    (isClosed(parent, "details") && localName !== "summary")
  );
}

export function isShown(element: Element): boolean {
  return !hidesItself(element) && (!element.parentElement || isShown(element.parentElement));
}

function textIn(node: Node, ofElement: (element: Element) => string): string {
  let text = "";
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.nodeType === child.TEXT_NODE) text += child.textContent!;
    else if (isElement(child) && !hidesItself(child)) text += ofElement(child);
  }
  return text;
}

const shownText = (element: Element): string => textIn(element, shownText);

function spokenText(element: Element): string {
  if (element.getAttribute("aria-hidden") === "true" || /^(select|textarea|svg)$/.test(element.localName))
    return "";
  return element.getAttribute("aria-label") ?? element.getAttribute("alt") ?? textIn(element, spokenText);
}

export function textOf(element: Element) {
  return tidy(shownText(element));
}

function referredText(element: Element, attribute: string) {
  const ids = element.getAttribute(attribute)?.split(" ") ?? [];
  const referred = ids.flatMap((id) => element.ownerDocument.getElementById(id) ?? []);
  return tidy(referred.map(spokenText).join(" "));
}

export function descriptionOf(element: Element) {
  return referredText(element, "aria-describedby");
}

/** The accessible name. Libraries compute it from styles and `labels`, which take jsdom seconds on a large form. */
export function nameOf(element: Element) {
  const source = nameSource(element);
  return tidy(
    referredText(element, "aria-labelledby") ||
      element.getAttribute("aria-label") ||
      (source && spokenText(source)) ||
      element.getAttribute("title") ||
      "",
  );
}

function nameSource(element: Element) {
  if (/^(a|button|summary)$/.test(element.localName)) return element;
  if (element.localName === "fieldset") return element.querySelector("legend");
  if (!/^(input|select|textarea)$/.test(element.localName)) return null;
  return labelsOf(element.ownerDocument).get(element.id) ?? element.closest("label");
}

const labels = new WeakMap<Document, Map<string, Element>>();

function labelsOf(document: Document) {
  if (!labels.has(document)) {
    const all = [...document.querySelectorAll<HTMLLabelElement>("label[for]")];
    labels.set(document, new Map(all.map((label) => [label.htmlFor, label])));
  }
  return labels.get(document)!;
}
