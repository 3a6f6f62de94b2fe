import type { lists as turkish } from "~/locales/tr/lists";
import type { TextsLike } from "~/locales/translate";

export const lists: TextsLike<typeof turkish> = {
  intro:
    "Keep a separate list for each project, with no account needed. Products you add go into the list that is open.",
  keeping:
    "A named list is kept for a year after you last use it, and is not emptied when you request a quote. This browser remembers your lists; if you clear its cookies, you can reach them only by their private links.",
  active: "Open list",
  size: "{{total}} {{total:item|items}}",
  areas: "{{total}} {{total:area|areas}}",
  keptUntil: "Kept until {{date}}",
  open: "Open list",
  name: "List name",
  placeholder: "For example, Harbour Hotel",
  saveAs: "Save list",
  rename: "Rename",
  create: "New list",
  createText: "You start with an empty list. Your present basket stays on this page.",
  newName: "Name of the new list",
  start: "Start list",
  link: {
    title: "Open on another device",
    address: "Private link to this list",
    text: "This private link opens the list itself, so a change on one device shows on the other. Anyone with the link can change or delete this list, but cannot see your others.",
    copyInstead:
      "To simply show someone the list, use “Share a link” in your basket. That gives them a copy of it as it stands.",
    renew: "Renew link",
    renewText: "The old link will stop working, and the list will leave your other devices.",
  },
  remove: {
    title: "Delete",
    text: "The list will be deleted from every device. This cannot be undone. Quote requests you have sent are not affected.",
    basketText: "The items in this basket will be deleted. This cannot be undone.",
    confirm: "Yes, delete",
    forget: "Remove from this device only",
  },
  done: {
    name: "The list is saved as “{{name}}”.",
    create: "“{{name}}” is ready. Products you add will go into it.",
    open: "“{{name}}” is now open.",
    basketKept: "Your previous basket is under My lists.",
    renew: "The link has been renewed. The old one no longer works.",
    delete: "“{{name}}” has been deleted.",
    forget: "“{{name}}” has been removed from this device. Its private link will open it again.",
  },
  rules: {
    noName: "Please give the list a name.",
    longName: "A list’s name can have up to {{max}} characters.",
    taken: "You already have a list called “{{name}}”. Please choose another name.",
    full: "A browser can keep up to {{max}} lists. To start another, delete one under My lists.",
    busy: "Too many lists have been started from your network today. Please try again in {{hours}} {{hours:hour|hours}}.",
    gone: "This list has been deleted, or its link has been renewed.",
    notCreator: "The link can be renewed only in the browser where the list was started.",
    otherList:
      "You switched lists in another tab, so your last change was not made. This is the list that is open now.",
  },
  invitation: {
    title: "Private list",
    text: "This is the list itself, not a copy: once you open it, your changes will show on the other devices too.",
    safe: "The basket on this device is kept, under My lists.",
    open: "Open on this device",
    empty: "There is nothing in this list yet.",
    goneText:
      "The link may be incomplete or renewed, or the list may have been deleted or left unused for a year.",
  },
};
