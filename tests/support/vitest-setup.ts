import fc from "fast-check";
import "~/locales/texts.server";

fc.configureGlobal({ seed: 20270101, numRuns: 200 });
