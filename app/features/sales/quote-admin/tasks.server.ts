import { heavyCommand } from "~/platform/tasks/heavy-command.server";
import { renewOffers } from "./below-list.server";

const FEW_OFFERS = 3;

export const runRenewOffers = heavyCommand(
  "quote-admin.renew",
  renewOffers,
  (_db, [renewals]) => renewals.length > FEW_OFFERS,
);
