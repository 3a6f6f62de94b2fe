import { readdirSync } from "node:fs";
import path from "node:path";
import express, { type RequestHandler } from "express";
import * as build from "virtual:react-router/server-build";
import { acceptedEncoding, COMPRESSIBLE, EXTENSIONS } from "./encoding";
import { immutableFiles, type Frontend } from "./http";

export function builtFrontend(packageRoot: string): Frontend {
  const client = path.join(packageRoot, "build/client");
  // By name, so that no page costs a look at the disk.
  const publicFiles = readdirSync(client).flatMap((name) => (name === "assets" ? [] : `/${name}`));
  // Only the scripts that hold texts have an English copy. The others are served under both addresses.
  const english = new Set(readdirSync(path.join(client, "assets/en")).map((name) => `/en/${name}`));
  const sharedScripts: RequestHandler = (request, _response, next) => {
    if (!english.has(request.path)) request.url = request.url.replace(/^\/en\//, "/");
    next();
  };
  const assets = express
    .Router()
    .use("/assets", sharedScripts, precompressed, immutableFiles(path.join(client, "assets")))
    .get(publicFiles, express.static(client, { maxAge: "1d" }));
  return { build, assets };
}

/** Turns a request towards the compressed copy that the build left beside the file. */
const precompressed: RequestHandler = (request, response, next) => {
  if (!COMPRESSIBLE.test(request.path)) return next();
  const encoding = acceptedEncoding(request.headers["accept-encoding"]);
  response.vary("Accept-Encoding");
  if (encoding) {
    response.type(path.extname(request.path)).set("Content-Encoding", encoding);
    request.url = request.path + EXTENSIONS[encoding];
  }
  next();
};
