import { parseSync, Visitor, type Plugin } from "vite";

/**
 * Node.js 20 gives each `{ ...a, b }` a hidden class of its own, which takes thirty times as long to make and slows
 * whatever reads it. `{ ...{}, ...a, b }` means the same and has no such cost, so the server's bundle is rewritten
 * to that, its packages included.
 */
export function sharedShapes(): Plugin {
  return {
    name: "shared-shapes",
    applyToEnvironment: ({ name }) => name === "ssr",
    // Not earlier, because the bundler would take the empty object out again.
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = rewrite(file.code);
    },
  };
}

function rewrite(code: string): string {
  const cuts = [0];
  new Visitor({
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === "SpreadElement" && second) cuts.push(first.start);
    },
  }).visit(parseSync("chunk.js", code).program);
  cuts.sort((a, b) => a - b);
  return cuts.map((cut, nth) => code.slice(cut, cuts[nth + 1])).join("...{}, ");
}
