import { namespaces } from "./texts.client";
import { admin } from "./tr/admin";

// Only the panel's root route imports this, which keeps its texts out of visitors' bundles.
Object.assign(namespaces, { admin });
