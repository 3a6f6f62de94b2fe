import path from "node:path";
import { Argument, Command, CommanderError, Option } from "commander";
import { EXPORT_FORMATS } from "~/features/import/spreadsheet/export.server";
import { LATER_EDIT_ANSWERS, NEW_CODE_ANSWERS } from "~/features/import/spreadsheet/questions";
import { SHAPE_ANSWERS } from "~/features/import/spreadsheet/shapes/shape";
import { ROLES } from "~/features/users/user";
import { isDay } from "~/lib/dates";
import { Refusal } from "~/platform/refusal";
import { keepHeapSmall } from "~/platform/tasks/memory.server";
import { version } from "../../package.json";

const EXIT = { done: 0, failed: 1, wrongUsage: 2 };

export async function main(args: string[], packageRoot: string): Promise<number> {
  try {
    await program(packageRoot).parseAsync(args, { from: "user" });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
    console.error(`vitrin: ${error instanceof Error ? error.message : String(error)}`);
    if (error instanceof Error && !(error instanceof Refusal) && !("code" in error))
      console.error(error.stack);
    return EXIT.failed;
  }
}

/** Each command loads only its own code, so that an import or a task starts without the server's. */
function lazy<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<void> | void>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}

function requireFileOrOffsite(command: Command): void {
  const { offsite = false, at } = command.opts<{ offsite?: boolean; at?: string }>();
  if (offsite === command.args.length > 0) command.error("error: give either a file or --offsite");
  if (at !== undefined && !(offsite && isDay(at)))
    command.error("error: --at needs --offsite, and a day such as 2027-01-31");
}

function program(packageRoot: string): Command {
  const vitrin = new Command("vitrin")
    .description("A catalogue site and admin panel for furniture suppliers.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText(
      "after",
      "\nEnvironment: PORT, HOST, DATA_DIR, PUBLIC_URL, TRUST_PROXY, SMTP_URL, MAIL_FROM, PUSH_ORIGINS,\nBANK_RATES_URL (see docs/configuration.md).",
    );

  vitrin
    .command("serve")
    .description("migrate the database and serve the site")
    .option("--demo", "load the sample content if the database is new")
    .action(async ({ demo = false }: { demo?: boolean }) => {
      const { serve } = await import("./serve");
      const { builtFrontend } = await import("~/server/built-frontend");
      const taskScript = path.join(packageRoot, "scripts/vitrin.js");
      await serve({ demo, packageRoot, frontend: builtFrontend(packageRoot), taskScript });
    });
  vitrin.command("task", { hidden: true }).action(lazy(async () => (await import("./task")).runTaskProcess));

  const admin = vitrin.command("admin").description("manage the panel's users");
  admin
    .command("create")
    .description("add a user; the password is asked for, or read from standard input")
    .requiredOption("--email <address>", "the address to sign in with")
    .requiredOption("--name <name>", "the name shown in the panel")
    .addOption(new Option("--role <role>", "what the user may do").choices(ROLES).default("admin"))
    .action(lazy(async () => (await import("./admin")).createAdmin));
  admin
    .command("reset-password")
    .description("set a new password and end the user's sessions")
    .requiredOption("--email <address>", "the user's address")
    .action(lazy(async () => (await import("./admin")).resetAdminPassword));

  admin
    .command("reset-second-step")
    .description("let a user who lost their authenticator app sign in with the password alone")
    .requiredOption("--email <address>", "the user's address")
    .action(lazy(async () => (await import("./admin")).resetSecondStep));

  vitrin
    .command("import")
    .description("create and update products from an XLSX or CSV file, or an online shop's export")
    .argument("<file>", "the product sheet")
    .option("--images <dir>", "the folder that holds the photos and documents it names")
    .addOption(new Option("--prices <kind>", "whether its prices include KDV").choices(["net", "gross"]))
    .addOption(
      new Option("--variants <answer>", "whether repeated names and price columns are variants").choices(
        SHAPE_ANSWERS,
      ),
    )
    .option("--dry-run", "report what would change, and write nothing")
    .option("--skip-invalid", "import the valid rows even if others are not")
    .option("--allow-large-changes", "let a price fall to 0, or change more than threefold")
    .addOption(
      new Option("--new-codes <answer>", "for a known name with a new code or another category").choices(
        NEW_CODE_ANSWERS,
      ),
    )
    .addOption(
      new Option("--later-edits <answer>", "for values edited in the panel since the file was made").choices(
        LATER_EDIT_ANSWERS,
      ),
    )
    .hook("preAction", keepHeapSmall)
    .action(lazy(async () => (await import("./products")).runImport));

  vitrin
    .command("export")
    .description("write all products")
    .addOption(
      new Option("--format <format>", "csv unless --out ends in .xlsx or .json").choices(EXPORT_FORMATS),
    )
    .option("--out <file>", "write to a file instead of standard output")
    .action(lazy(async () => (await import("./products")).runExport));

  vitrin
    .command("redirects")
    .description("manage the old site's addresses")
    .command("import")
    .description("redirect old addresses to pages of this site")
    .argument(
      "<file>",
      "two columns, the old address and the new path; or a sitemap, for proposals in the panel",
    )
    .action(lazy(async () => (await import("./redirects")).runRedirectsImport));

  vitrin
    .command("print")
    .description("make the catalogue or the price list")
    .addArgument(new Argument("<kind>").choices(["catalogue", "price-list"]))
    .requiredOption("--out <file>", "a PDF; a price list is XLSX if the name ends so")
    .option("--category <name>", "only this category and those under it")
    .addOption(new Option("--language <code>").choices(["tr", "en"]).default("tr"))
    .option("--no-prices", "leave the prices out of a catalogue")
    .action(lazy(async () => (await import("./print")).runPrint));

  const rate = vitrin.command("rate").description("manage the list rates of EUR, USD and GBP");
  rate
    .command("set")
    .description("set a list rate, which reprices the products in that currency")
    .argument("<currency>", "EUR, USD or GBP")
    .argument("<rate>", "lira for one unit, such as 52,40")
    .option("--allow-large-changes", "let the rate change more than threefold")
    .action(lazy(async () => (await import("./rates")).runRateSet));
  rate
    .command("list")
    .description("print the list rates")
    .action(lazy(async () => (await import("./rates")).runRateList));

  vitrin
    .command("backup")
    .description("write the database, the secret and the uploads to one archive; safe while the site runs")
    .argument("[file]", "the archive to write, such as backup.tar.gz")
    .option("--offsite", "send a copy to the store that is set in the panel instead")
    .hook("preAction", requireFileOrOffsite)
    .action(lazy(async () => (await import("./backup")).runBackup));

  vitrin
    .command("restore")
    .description("bring back a backup, or only the database from a snapshot; stop the server first")
    .argument("[file]", "an archive that backup wrote, or a file from DATA_DIR/snapshots")
    .option("--offsite", "from the off-site store; on an empty server, set the recovery sheet's variables")
    .option("--at <day>", "with --offsite, the last copy up to that day, such as 2027-01-31")
    .hook("preAction", requireFileOrOffsite)
    .option("--force", "replace a site that has content; what is replaced is kept")
    .action(lazy(async () => (await import("./backup")).runRestore));

  vitrin
    .command("check")
    .description("check the configuration, the database and the uploaded files, changing nothing")
    .action(lazy(async () => (await import("./check")).runCheck));

  return vitrin;
}
