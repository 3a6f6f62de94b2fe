import { namespaces } from "./texts.client";
import { offer } from "./tr/offer";

// Only what shows a quote to its buyer imports this, which keeps its texts out of every other page.
Object.assign(namespaces, { offer });
