import { checkSite, type Finding } from "~/platform/backup/check.server";
import { readConfig } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";

export async function runCheck(): Promise<void> {
  const config = readConfig();
  const findings = [...checkSite(config), ...(await checkImageLibrary())];
  console.log(
    `Checked the configuration, the image library, and the database and files in ${config.dataDir}.`,
  );
  for (const { level, area, text } of findings) {
    console.error(`${level === "problem" ? "Problem" : "Warning"} (${area}): ${text}`);
  }
  const problems = findings.filter(({ level }) => level === "problem").length;
  if (problems > 0) throw new Refusal(`Found ${problems} ${problems === 1 ? "problem" : "problems"}.`);
  console.log("No problems found.");
}

/** The server loads sharp lazily, so it starts even on a machine where sharp cannot run. */
async function checkImageLibrary(): Promise<Finding[]> {
  try {
    const { default: sharp } = await import("sharp");
    await sharp({ create: { width: 8, height: 8, channels: 3, background: "white" } })
      .webp()
      .toBuffer();
    return [];
  } catch (error) {
    const text = `Pictures cannot be converted, because sharp does not work here. On x86-64 it needs a v2 processor (SSE4.2); a virtual machine may have to be given its host's CPU type. ${String(error)}`;
    return [{ area: "configuration", level: "problem", text }];
  }
}
