import { createInstance } from "i18next";
import { common } from "./tr/common";
import { site } from "./tr/site";
import { i18nextOptions, installTranslator, LANGUAGE } from "./translate";

export const i18next = createInstance();

void i18next.init({ ...i18nextOptions, resources: { [LANGUAGE]: { common, site } } });
installTranslator(i18next.getFixedT(LANGUAGE));
