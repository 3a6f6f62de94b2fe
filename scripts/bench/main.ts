import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { startServer } from "../../tests/support/command-line";
import type { Bench, Figure, Scenario } from "./scenario";

const files = import.meta.glob<Scenario>("./scenarios/*.ts", { import: "default", eager: true });
const SCENARIOS = new Map(Object.entries(files).map(([file, run]) => [path.basename(file, ".ts"), run]));

export async function main(names: string[]): Promise<number> {
  const unknown = names.find((name) => !SCENARIOS.has(name));
  if (unknown !== undefined) {
    console.error(`There is no scenario "${unknown}". Choose from: ${[...SCENARIOS.keys()].join(", ")}.`);
    return 2;
  }

  console.log(describeMachine());
  let hasFailed = false;
  for (const [name, scenario] of SCENARIOS) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n== ${name}`);
    const figures = await run(scenario);
    console.log(table(figures));
    hasFailed ||= figures.some(({ verdict }) => verdict === "failed");
  }
  return hasFailed ? 1 : 0;
}

async function run(scenario: Scenario): Promise<Figure[]> {
  const folder = mkdtempSync(path.join(os.tmpdir(), "vitrin-bench-"));
  const cleanUps: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true })];
  let isInterrupted = false;
  const bench: Bench = {
    folder,
    defer: (cleanUp) => void cleanUps.unshift(cleanUp),
    async serve(dataDir) {
      if (isInterrupted) throw new Error("Interrupted");
      const server = await startServer(dataDir, [], { TRUST_PROXY: "1" });
      bench.defer(() => server.stop("SIGKILL"));
      return server;
    },
  };
  // Ctrl+C also reaches the servers, so the scenario fails by itself and is cleared away like any other.
  const interrupt = (): void => void (isInterrupted = true);
  process.once("SIGINT", interrupt);
  try {
    return await scenario(bench);
  } catch (error) {
    console.error(error);
    return [{ what: "Runs to its end", target: "yes", measured: "no", verdict: "failed" }];
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
    process.off("SIGINT", interrupt);
    if (isInterrupted) process.exit(130);
  }
}

function describeMachine(): string {
  const gigabytes = Math.round(os.totalmem() / 1024 ** 3);
  const processor = `${os.availableParallelism()} × ${os.cpus()[0]?.model ?? os.arch()}`;
  return `${processor}, ${gigabytes} GB, Node.js ${process.version}, load average ${os.loadavg()[0]?.toFixed(1)}`;
}

function table(figures: Figure[]): string {
  const rows = [
    ["What", "Target", "Measured", ""],
    ...figures.map(({ what, target, measured, verdict }) => [what, target, measured, verdict]),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
