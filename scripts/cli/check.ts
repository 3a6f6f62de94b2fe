import { checkSite } from "~/platform/backup/check.server";
import { readConfig } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";

export function runCheck(): void {
  const config = readConfig();
  const findings = checkSite(config);
  console.log(`Checked the configuration, the database and the files in ${config.dataDir}.`);
  for (const { level, area, text } of findings) {
    console.error(`${level === "problem" ? "Problem" : "Warning"} (${area}): ${text}`);
  }
  const problems = findings.filter(({ level }) => level === "problem").length;
  if (problems > 0) throw new Refusal(`Found ${problems} ${problems === 1 ? "problem" : "problems"}.`);
  console.log("No problems found.");
}
