import { RemixI18Next } from "remix-i18next/server";
import { admin } from "./tr/admin";
import { common } from "./tr/common";
import { mail } from "./tr/mail";
import { paper } from "./tr/paper";
import { sheet } from "./tr/sheet";
import { site } from "./tr/site";
import { installTranslator, LANGUAGE } from "./translate";

// Set up once: remix-i18next's middleware would build a new i18next instance for every request.
export const remixI18next = new RemixI18Next({
  detection: { supportedLanguages: [LANGUAGE], fallbackLanguage: LANGUAGE, order: [] },
  i18next: {
    lng: LANGUAGE,
    defaultNS: "common",
    resources: { [LANGUAGE]: { common, site, admin, mail, paper, sheet } },
    initAsync: false,
  },
});

const translate = await remixI18next.getFixedT(LANGUAGE, "common");
installTranslator((key) => translate(key, { skipInterpolation: true }));
