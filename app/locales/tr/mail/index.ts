import { account } from "./account";
import { basket } from "./basket";
import { frame } from "./frame";
import { inbox } from "./inbox";
import { newsletter } from "./newsletter";
import { offer } from "./offer";

/** Texts of outgoing mail. They never leave the server. */
export const mail = { account, basket, frame, inbox, newsletter, offer } as const;
