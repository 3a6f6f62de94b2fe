import { namespaces } from "./texts.client";
import { compare } from "./tr/compare";

// Only the comparison's route imports this, which keeps its texts out of every other page.
Object.assign(namespaces, { compare });
