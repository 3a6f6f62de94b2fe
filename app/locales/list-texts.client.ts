import { namespaces } from "./texts.client";
import { lists } from "./tr/lists";

// Only the lists' routes import this, which keeps their texts out of every other page.
Object.assign(namespaces, { lists });
