import { lookUp } from "./lookup";
import { common } from "./tr/common";
import { site } from "./tr/site";
import { installTranslator } from "./translate";

export const namespaces = { common, site };

installTranslator((key) => lookUp(namespaces, key));
