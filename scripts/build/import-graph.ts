import type { Rolldown } from "vite";

export const ENTRY = /\/app\/(routes\/|root\.tsx|entry\.client\.tsx)/;

const ICON = /\/lucide-react\/.*\/icons\/[\w-]+\.mjs$/;

type Graph = Rolldown.ChunkingContext;

// Cached, because each lookup in the bundler copies the module's code.
const importers = new Map<string, string[]>();
let iconUsers: Map<string, string[]> | undefined;

/** The route files that import a module, directly or indirectly. */
export function entriesUsing(id: string, graph: Graph): string[] {
  const reached = new Set([id]);
  for (const each of reached) for (const importer of importersOf(each, graph)) reached.add(importer);
  const entries = [...reached].filter((each) => ENTRY.test(each));
  return [...new Set(entries.map((entry) => entry.replace(/\?.*/, "")))];
}

function importersOf(id: string, graph: Graph): string[] {
  const direct = importers.get(id) ?? graph.getModuleInfo(id)?.importers ?? [];
  importers.set(id, direct);
  if (!ICON.test(id)) return direct;
  iconUsers ??= findIconUsers(direct.find((importer) => !ICON.test(importer)) ?? "", graph);
  return iconUsers.get(id.slice(id.lastIndexOf("/") + 1)) ?? [];
}

/** The package's index imports every icon, so an icon's users are those who take one of its names from there. */
function findIconUsers(indexId: string, graph: Graph): Map<string, string[]> {
  const index = graph.getModuleInfo(indexId);
  const taken = (index?.importers ?? []).map((user) => {
    const names = /import \{([^}]*)\} from "lucide-react"/.exec(graph.getModuleInfo(user)?.code ?? "")?.[1];
    return { user, names: names?.split(/\W+/) ?? [] };
  });
  const exports = [...(index?.code ?? "").matchAll(/export \{([^}]*)\} from ['"]\.\/icons\/([\w.-]+)/g)];
  return new Map(
    exports.map(([, clause = "", file = ""]) => {
      const aliases = new Set<string>(clause.match(/(?<=default as )\w+/g));
      return [
        file,
        taken.filter(({ names }) => names.some((name) => aliases.has(name))).map(({ user }) => user),
      ];
    }),
  );
}
