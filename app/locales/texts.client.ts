import { setLanguageSource, type Language } from "~/lib/language";
import { lookUp } from "./lookup";
import { common } from "./tr/common";
import { site } from "./tr/site";
import { installTranslator } from "./translate";

export const namespaces = { common, site };

const language = document.documentElement.lang as Language;
setLanguageSource(() => language);
installTranslator((key) => lookUp(namespaces, key));
