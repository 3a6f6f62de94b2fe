// Carries out the Dockerfile's steps in plain folders. It knows only the forms that our files use, and throws
// on any other, so that a new step cannot go untested by accident.
import { exec } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  symlinkSync,
} from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { root } from "./checkout.js";

const DESCRIPTIVE = ["FROM", "ARG", "ENV", "USER", "WORKDIR", "VOLUME", "EXPOSE", "HEALTHCHECK", "CMD"];

/**
 * @param {string} file
 * @returns {string[]}
 */
function significantLines(file) {
  const lines = readFileSync(path.join(root, file), "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#"));
}

const lines = significantLines("Dockerfile");
const finalStage = lines.slice(lines.findLastIndex((line) => line.startsWith("FROM ")));

/**
 * The arguments of an instruction in the final stage.
 * @param {string} name
 * @returns {string}
 */
export function instruction(name) {
  const line = finalStage.findLast((candidate) => candidate.startsWith(`${name} `));
  if (!line) throw new Error(`The image has no ${name}.`);
  return line.slice(name.length + 1);
}

/**
 * Every NAME=value that the final stage sets.
 * @returns {string[]}
 */
export function environment() {
  return finalStage.filter((line) => line.startsWith("ENV ")).flatMap((line) => line.split(" ").slice(1));
}

/**
 * The JSON list that ends a CMD or a HEALTHCHECK.
 * @param {string} name
 * @returns {[string, ...string[]]}
 */
export function commandOf(name) {
  /** @type {unknown} */
  const command = JSON.parse(instruction(name).replace(/^[^[]*/, ""));
  return /** @type {[string, ...string[]]} */ (command);
}

/**
 * The paths that .dockerignore lets through.
 * @returns {string[]}
 */
export function buildContext() {
  const [everything, ...exceptions] = significantLines(".dockerignore");
  if (everything !== "*") throw new Error(".dockerignore must start by ignoring everything.");
  return exceptions.flatMap((line) => {
    const [, name, ending] = /^!([^*]+?)(?:\/\*(\.\w+))?$/.exec(line) ?? [];
    if (!name) throw new Error(`Unknown pattern: ${line}`);
    if (!ending) return [name];
    const files = readdirSync(path.join(root, name)).filter((file) => file.endsWith(ending));
    return files.map((file) => `${name}/${file}`);
  });
}

/**
 * Gives the folder that stands for the image's root. The installed packages stand in for `npm ci`.
 * @param {string} folder
 * @returns {Promise<string>}
 */
export async function buildImage(folder) {
  const work = path.join(folder, "work");
  const image = path.join(folder, "image");
  const env = { PATH: process.env.PATH, HOME: folder, npm_config_update_notifier: "false" };

  for (const line of lines.slice(0, -finalStage.length)) {
    if (line.startsWith("RUN npm ci ")) linkTree(path.join(root, "node_modules"), `${work}/node_modules`);
    else if (line.startsWith("RUN ")) await promisify(exec)(line.slice(4), { cwd: work, env });
    else if (line.startsWith("COPY ")) {
      const names = line === "COPY . ." ? buildContext() : line.split(" ").slice(1, -1);
      for (const name of names) cpSync(path.join(root, name), path.join(work, name), { recursive: true });
    } else if (!/^(FROM |WORKDIR \/app$)/.test(line)) throw new Error(`Unknown step: ${line}`);
  }

  /** @type {(name: string) => string} */
  const inImage = (name) => {
    mkdirSync(path.dirname(path.join(image, name)), { recursive: true });
    return path.join(image, name);
  };
  for (const line of finalStage) {
    const words = line.split(" ");
    const [from = "", to = ""] = words.slice(-2);
    if (line.startsWith("COPY --from=build /app/")) renameSync(from.replace("/app", work), inImage(to));
    else if (line.startsWith("RUN ln -s ")) symlinkSync(inImage(from), inImage(to));
    else if (line.startsWith("RUN install -d ")) mkdirSync(inImage(to));
    // These are about the base image. The first has a test of its own; the second needs root and a network.
    else if (line.startsWith("RUN node -e ") || line.startsWith("RUN apt-get ")) continue;
    else if (!DESCRIPTIVE.includes(words[0] ?? "")) throw new Error(`Unknown step: ${line}`);
  }
  return image;
}

/**
 * Hard links are quick, and safe while files are only deleted. npm and Vite rewrite the dotted ones.
 * @param {string} from
 * @param {string} to
 * @returns {void}
 */
function linkTree(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (from.endsWith("node_modules") && entry.name.startsWith(".") && entry.name !== ".bin") continue;
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isDirectory()) linkTree(source, target);
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else {
      try {
        linkSync(source, target);
      } catch {
        // The temporary folder is on another file system.
        copyFileSync(source, target);
      }
    }
  }
}
