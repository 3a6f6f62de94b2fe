import { expect, test } from "vitest";
import { mergeEdits } from "~/platform/forms/conflict.server";

test("a merge keeps what was typed and takes what only the other editor changed", () => {
  const opened = { name: "Masa", stock: "3", price: "100", text: "a\nb", outdoor: "on", finishes: ["1"] };
  const typed = { name: "Yeni Masa", stock: "3", price: "120", text: "a\r\nb", finishes: "1" };
  const stored = { name: "Masa", stock: "7", price: "110", text: "c", outdoor: "on", finishes: ["1", "2"] };
  expect(mergeEdits(opened, typed, stored)).toEqual({
    values: { name: "Yeni Masa", stock: "7", price: "120", text: "c", outdoor: "", finishes: ["1", "2"] },
    taken: ["stock", "text", "finishes"],
    contested: ["price"],
  });
});
