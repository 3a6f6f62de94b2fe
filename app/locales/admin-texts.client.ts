import { i18next } from "./texts.client";
import { admin } from "./tr/admin";
import { LANGUAGE } from "./translate";

// Only the panel's root route imports this, which keeps its texts out of visitors' bundles.
i18next.addResourceBundle(LANGUAGE, "admin", admin);
