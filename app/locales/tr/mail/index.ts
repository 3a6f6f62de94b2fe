import { account } from "./account";
import { frame } from "./frame";
import { basket } from "./sales/basket";
import { inbox } from "./sales/inbox";
import { newsletter } from "./sales/newsletter";
import { offer } from "./sales/offer";
import { toBuyer } from "./sales/to-buyer";

/** Texts of outgoing mail. They never leave the server. */
export const mail = { account, basket, frame, inbox, newsletter, offer, toBuyer } as const;
