import { ensureBuilt, ensureInstalled } from "./checkout.js";

ensureInstalled();
ensureBuilt();

// In this process, so that a signal reaches the server itself.
process.argv.splice(2, 0, "serve", "--demo");
await import("./vitrin.js");
