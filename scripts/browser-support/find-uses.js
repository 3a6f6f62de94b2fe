import * as ts from "typescript/ast";
import { missingFeatures } from "./compat.js";

/** @import { Project, Type } from "typescript/sync" */

/**
 * Each use, in `files`, of something that one of the oldest browsers lacks. Types tell `Set.union` from a `union` of
 * ours, which a linter's list of names cannot. A use is let pass by `// newer-browsers: <why>` on the line above.
 * @param {string[]} files
 * @param {Project} project
 * @returns {{ file: string; line: number; feature: string; browsers: string[] }[]}
 */
export function findUnsupportedUses(files, project) {
  const missing = missingFeatures();
  // Working out a type is slow, so only these names are looked into.
  const suspects = new Set([...missing.keys()].map((name) => name.replace(/^.*\.|_static$/g, "")));

  return files.flatMap((file) => {
    const source = project.program.getSourceFile(file);
    if (!source) throw new Error(`${file} could not be read`);
    const lines = source.text.split("\n");
    return namesIn(source)
      .filter(({ text }) => suspects.has(text))
      .flatMap((name) => {
        const feature = featuresOf(name, project).find((each) => missing.has(each));
        const { line } = source.getLineAndCharacterOfPosition(name.getStart(source));
        if (!feature || /\/\/ newer-browsers: \S/.test(lines[line - 1] ?? "")) return [];
        return { file, line: line + 1, feature, browsers: missing.get(feature) ?? [] };
      });
  });
}

/**
 * Those that a browser may evaluate: none in a type, or in the parts of a route that the build keeps on the server.
 * @param {ts.Node} node
 * @param {ts.Identifier[]} found
 * @returns {ts.Identifier[]}
 */
function namesIn(node, found = []) {
  if (ts.isIdentifier(node)) found.push(node);
  else if (!ts.isPartOfTypeNode(node) && !isServerExport(node))
    node.forEachChild((child) => void namesIn(child, found));
  return found;
}

/**
 * @param {ts.Node} node
 * @returns {boolean}
 */
function isServerExport(node) {
  return ts.isFunctionDeclaration(node) && /^(loader|action)$/.test(node.name?.text ?? "");
}

/**
 * What MDN may call the thing that a name stands for; nothing when it is not the platform's.
 * @param {ts.Identifier} name
 * @param {Project} project
 * @returns {string[]}
 */
function featuresOf(name, { program, checker }) {
  const { parent, text } = name;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === name;
  const isUnpacked = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  const holder = isMember ? parent.expression : isUnpacked ? parent.parent : undefined;
  const type = holder && checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType());
  const symbol = type ? type.getProperty(text) : checker.getSymbolAtLocation(name);
  const declarations = (symbol?.declarations ?? [])
    .flatMap((handle) => handle.resolve() ?? [])
    .filter((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  return declarations.flatMap((declaration) => {
    const owner = declaration.parent;
    // A class's static side is an unnamed type in the DOM's declarations, and `ObjectConstructor` in the language's.
    if (ts.isTypeLiteralNode(owner) && ts.isVariableDeclaration(owner.parent))
      return `${owner.parent.name.getText()}.${text}_static`;
    if (!ts.isInterfaceDeclaration(owner))
      return [text, `Window.${text}`, `${holder?.getText()}.${text}_static`];
    // MDN lists a mixin's members under the interfaces that have it.
    return [owner.name.text, ...(type ? lineageOf(type) : [])].map(
      (each) => `${each.replace(/^Readonly|Constructor$|Object$/g, "") || each}.${text}`,
    );
  });
}

/**
 * @param {Type} type
 * @returns {string[]}
 */
function lineageOf(type) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineageOf);
  return [type.getSymbol()?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineageOf)];
}
