import { namespaces } from "./texts.client";
import { attachments } from "./tr/attachments";

// Only the components that show attachments import this, which keeps their texts out of every other page.
Object.assign(namespaces, { attachments });
