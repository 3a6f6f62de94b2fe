import type { sheet as turkish } from "~/locales/tr/sheet";
import type { SomeTextsLike } from "~/locales/translate";

const SAVE_AS = "Please save it as an Excel workbook (.xlsx) or as CSV UTF-8.";

/** What a buyer meets, in their schedule and when they upload a list. */
export const sheet: SomeTextsLike<typeof turkish> = {
  pastedList: {
    columns: {
      area: "Area",
      multiplier: "Number of areas",
      code: "Code",
      name: "Product",
      variant: "Option",
      finish: "Finish",
      dimensions: "Dimensions",
      description: "Description",
      note: "Note",
      role: "Line type",
      quantity: "Quantity",
      unit: "Unit",
    },
    roles: { optional: "Optional", alternative: "Alternative" },
    limits: {
      length: "A list can have up to {{max}} characters. Please add it in parts.",
      lines: "A list can have up to {{max}} items. Please add it in parts.",
      rows: "A list can have up to {{max}} lines, with its headings. Please add it in parts.",
      item: "An item can have up to {{max}} characters. Please put each product on its own line.",
      row: "A line can have up to {{max}} characters. Please put each product on its own line.",
      areas:
        "A list can have up to {{max}} areas. Put identical rooms under one heading: “Standard room x 40”.",
      csvBytes: "A CSV file can be up to {{max}} KB. Please remove spare columns or split the list.",
      sheetLength:
        "The file has more than {{max}} characters of text. Please remove spare columns or split the list.",
      bytes: "A file can be up to {{max}} MB. Please remove its pictures, or copy and paste its rows.",
    },
  },
  yesNo: { true: "Yes", false: "No" },
  rowProblem: "Row {{row}}: {{message}}",
  row: {
    openQuote:
      'A quotation mark (") is not closed within its cell, and swallows the cells after it. Please remove it.',
  },
  limits: {
    textBytes: "A CSV file can be up to {{max}} MB. Please split the list.",
    parts: "The workbook has more than {{max}} pictures and sheets. Please copy just the list to a new file.",
    unpackedBytes:
      "The workbook is more than {{max}} MB when unpacked. Please copy just the list to a new file.",
    rows: "A file can have up to {{max}} rows. Please split the list.",
    cells: "A file can have up to {{max}} filled cells. Please remove spare columns or split the list.",
    columns: "A file can have up to {{max}} columns. Please remove the spare ones.",
  },
  file: {
    empty: "The file is empty. Please check that you chose the right one.",
    oldExcel: `This file is in the old Excel format (.xls). ${SAVE_AS}`,
    password: "This file is protected by a password. Please remove it in Excel and save the file again.",
    openDocument: `This is an OpenDocument file (.ods). ${SAVE_AS}`,
    numbers: "This is a Numbers file. Please choose File > Export To > Excel in Numbers.",
    pdf: "We cannot read a list from a PDF. Please copy and paste its text, or upload the spreadsheet it was made from.",
    webPage: `Whatever its name, this file is a web page or an XML document. ${SAVE_AS}`,
    wrongType: `This is not an XLSX or CSV file. ${SAVE_AS}`,
    damaged: "The file is damaged or incomplete. Please open it in Excel and save it again as .xlsx.",
    encoding: "We cannot read the letters in this file. Please save a copy as CSV UTF-8.",
  },
};
