import { namespaces } from "./texts.client";
import { paste } from "./tr/paste";

// Only the routes that read a pasted list import this, which keeps its texts out of every other page.
Object.assign(namespaces, { paste });
