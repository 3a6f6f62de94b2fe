import { setLanguageSource, type Language } from "~/lib/language";
import { english } from "./en";
import { lookUp } from "./lookup";
import { common } from "./tr/common";
import { site } from "./tr/site";
import { installTranslator } from "./translate";

export const namespaces = { common, site };

const language = document.documentElement.lang as Language;
setLanguageSource(() => language);
// The build gives English pages their own copy of these modules. The development server has only the one.
installTranslator((key) => lookUp(import.meta.env.DEV && language === "en" ? english : namespaces, key));
