import type { attachments as turkish } from "~/locales/tr/attachments";
import type { TextsLike } from "~/locales/translate";

export const attachments: TextsLike<typeof turkish> = {
  offer: "Attach a plan, photograph or list",
  field: "Files",
  choose: "Choose files",
  hint: "Up to {{max}} files of {{megabytes}} MB each: PDF, photograph, drawing (DWG, DXF), Excel, Word or ZIP.",
  private:
    "Your files are not published. They are seen only by us and by anyone with the link to your request.",
  remove: "Remove {{name}}",
  held: "These files are uploaded and will go with your request. Untick any that you do not want to send.",
  fromBuyer: "Your files",
  fromSeller: "Attachments",
  notTaken: "Not received",
  gone: "We could not find that file. It may have been removed.",
  leftOutTitle: "Request received, files missing",
  leftOut:
    "We could not take some of your files just now, so your request was saved without them. Please send them by email or WhatsApp.",
  notSent: "Your request has not been sent yet. Please see the note about your files and send it again.",
  problems: {
    type: "“{{name}}” was not attached: we cannot accept this type of file. You can send it as a PDF or in a ZIP.",
    large: "“{{name}}” was not attached: it is larger than {{megabytes}} MB.",
    empty: "“{{name}}” was not attached: the file is empty.",
    many: "“{{name}}” was not attached: you can send up to {{max}} files at a time.",
    gone: "We no longer have “{{name}}”. Please choose it again.",
  },
};
