import { namespaces } from "./texts.client";
import { areas } from "./tr/areas";

// Only the basket's routes import this, which keeps these texts out of every other page.
Object.assign(namespaces, { areas });
