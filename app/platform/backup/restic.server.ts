import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { Refusal } from "~/platform/refusal";

export type OffsiteCause =
  | "noRestic"
  | "keys"
  | "bucket"
  | "unreachable"
  | "password"
  | "gone"
  | "locked"
  | "space"
  | "damaged"
  | "other";

/** restic's own variables, which say where a repository is and open it. */
export type Repository = Record<string, string | undefined>;

/** Its message is English, from restic or the store, and holds no key. */
export class OffsiteError extends Refusal {
  readonly reason: OffsiteCause;

  constructor(reason: OffsiteCause, message: string) {
    super(message);
    this.reason = reason;
  }
}

interface Run {
  signal?: AbortSignal;
  input?: string;
}

const CAUSES: [OffsiteCause, RegExp][] = [
  ["space", /no space left on device/i],
  ["password", /wrong password/i],
  ["locked", /already locked/i],
  ["keys", /access ?key|signature|access denied|forbidden|unauthori[sz]ed|credential|malformed/i],
  [
    "unreachable",
    /dial tcp|timeout|connection|EOF|broken pipe|x509|tls:|HTTP response to HTTPS|unavailable/i,
  ],
  ["gone", /repository does not exist|is there a repository/i],
  ["bucket", /bucket/i],
];

// restic would try for a quarter of an hour. Its pause grows only while one request keeps failing.
const LONGEST_PAUSE_SECONDS = 5;
const INCOMPLETE_SNAPSHOT = 3;
const KEPT_OUTPUT = 4000;
const DETAIL_LENGTH = 300;

/** Gives what restic printed. */
export async function restic(
  repository: Repository,
  args: string[],
  { signal, input }: Run = {},
): Promise<string> {
  // One core, so that pages keep the other.
  const child = spawn("restic", args, { env: { ...inheritedVariables(), GOMAXPROCS: "1", ...repository } });
  const stop = (): void => void child.kill("SIGKILL");
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    errors = (errors + chunk).slice(-KEPT_OUTPUT);
    if (Number(/retrying after ([\d.]+)s/.exec(chunk)?.[1]) >= LONGEST_PAUSE_SECONDS) stop();
  });
  child.stdin.on("error", () => undefined).end(input);
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  try {
    const [output] = await Promise.all([text(child.stdout), once(child, "close")]);
    if (child.exitCode === 0 || (child.exitCode === INCOMPLETE_SNAPSHOT && onlyVanished(errors)))
      return output;
  } catch (error) {
    if (child.pid !== undefined) throw error;
    throw new OffsiteError(
      "noRestic",
      "restic is not installed. Vitrin's image has it; on Debian, run: apt install restic",
    );
  } finally {
    signal?.removeEventListener("abort", stop);
  }
  if (signal?.aborted) throw new OffsiteError("unreachable", "The store did not answer in time.");
  const detail = errors
    .replace(/Fatal: |(create|unable to open) repository at \S+( failed:)? /g, "")
    .trim()
    .split("\n")
    .slice(-4)
    .join(" ")
    .slice(-DETAIL_LENGTH);
  throw new OffsiteError(
    CAUSES.find(([, sign]) => sign.test(detail))?.[0] ?? "other",
    detail || "restic was killed.",
  );
}

export function hasRestic(): Promise<boolean> {
  return restic({}, ["version"]).then(
    () => true,
    () => false,
  );
}

/** Proxies and certificates, but no setting of another repository. */
function inheritedVariables(): Repository {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(RESTIC|AWS)_/.test(name)));
}

/** The sweeper may delete an unused file while it is being read. */
function onlyVanished(errors: string): boolean {
  return errors.split("\n").every((line) => !line.startsWith("error") || line.includes("no such file"));
}
