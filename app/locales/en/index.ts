import { admin } from "./admin";
import { areas } from "./areas";
import { attachments } from "./attachments";
import { common } from "./common";
import { compare } from "./compare";
import { lists } from "./lists";
import { mail } from "./mail";
import { offer } from "./offer";
import { paper } from "./paper";
import { paste } from "./paste";
import { sheet } from "./sheet";
import { site } from "./site";

export const english = {
  admin,
  areas,
  attachments,
  common,
  compare,
  lists,
  mail,
  offer,
  paper,
  paste,
  sheet,
  site,
};
