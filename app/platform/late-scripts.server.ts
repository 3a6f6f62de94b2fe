const MODULE_PRELOAD = /<link rel="modulepreload"[^>]*? href="([^"]+)"[^>]*>/g;
const STATIC_IMPORT = /^import (?:\* as (\w+) from )?("[^"]+");$/gm;
// A picture on a dead host could hold the load event back for good.
const LONGEST_WAIT_MS = 2000;

const AFTER_PAINT = `await new Promise((go) => {
const paint = () => new PerformanceObserver(() => requestAnimationFrame(go)).observe({ type: "paint", buffered: true });
setTimeout(go, ${LONGEST_WAIT_MS});
document.readyState === "complete" ? paint() : addEventListener("load", paint);
});`;

/**
 * Rewrites the router's scripts so that they start loading once the page has been painted. A public page works
 * without them, and on a slow connection they would compete with its styles, fonts and main picture.
 */
export function loadScriptsLate(page: string, nonce: string): string {
  const headEnd = page.indexOf("</head>");
  const files: string[] = [];
  const head = page
    .slice(0, headEnd)
    .replace(MODULE_PRELOAD, (_link, file: string) => (files.push(file), ""));
  const start = page.indexOf(">", page.lastIndexOf(`<script nonce="${nonce}" type="module"`)) + 1;
  const end = page.indexOf("</script>", start);
  const imports = page
    .slice(start, end)
    .replace(
      STATIC_IMPORT,
      (_line, name: string | undefined, file: string) =>
        `${name ? `const ${name} = ` : ""}await import(${file});`,
    );
  const preload = `for (const href of ${JSON.stringify(files)}) document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));`;
  return `${head}${page.slice(headEnd, start)}${AFTER_PAINT}\n${preload}\n${imports}${page.slice(end)}`;
}
