import { heavyCommand } from "~/platform/tasks/heavy-command.server";
import { matchTrayAgain } from "./commands.server";
import { countTrayPhotos } from "./queries.server";

const FEW_WAITING = 10;

export const runMatchTray = heavyCommand(
  "photos.match",
  matchTrayAgain,
  async (db) => (await countTrayPhotos(db)) > FEW_WAITING,
);
