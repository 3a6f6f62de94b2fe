/**
 * For running the server's source outside its build, which empties these too.
 * @type {import("vite").Plugin}
 */
export const emptyClientModules = {
  name: "empty-client-modules",
  load: (id) => (/\.client\.tsx?$/.test(id) ? "" : null),
};
