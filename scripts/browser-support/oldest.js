/** Tailwind 4's style sheets need these. Safari on iOS has Safari's versions, and Edge has Chrome's. */
export const OLDEST_BROWSERS = { chrome: "111", firefox: "128", safari: "16.4" };

export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
