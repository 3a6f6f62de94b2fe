import path from "node:path";
import express from "express";
import * as build from "virtual:react-router/server-build";
import { immutableFiles, type Frontend } from "./http";

export function builtFrontend(packageRoot: string): Frontend {
  const client = path.join(packageRoot, "build/client");
  const assets = express
    .Router()
    .use("/assets", immutableFiles(path.join(client, "assets")))
    .use(express.static(client, { maxAge: "1d", index: false, redirect: false }));
  return { build, assets };
}
