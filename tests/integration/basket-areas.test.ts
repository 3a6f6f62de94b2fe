import { describe, expect, test } from "vitest";
import { addLines, type ListedLine } from "~/features/sales/basket/add-lines.server";
import { changeAreas } from "~/features/sales/basket/area-commands.server";
import { BLANK_AREA, type AreaChanges, type AreaStep } from "~/features/sales/basket/area-edits";
import { addProduct as add, copyShared, shareBasket } from "~/features/sales/basket/commands.server";
import { editBasket } from "~/features/sales/basket/edit.server";
import { editsIn, withoutUnchanged } from "~/features/sales/basket/edits";
import { listMessage } from "~/features/sales/basket/message";
import { shortfalls } from "~/features/sales/basket/product-quantities";
import { readContents } from "~/features/sales/basket/queries.server";
import { requestQuote } from "~/features/sales/basket/request.server";
import { shownLines } from "~/features/sales/basket/shown-lines.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { totalsOf } from "~/features/sales/quotes/totals";
import { addProduct, openTestApp } from "../support/app";

const visitor = (token: string | null = null) => ({ token, network: "192.0.2.1" });
const buyer = {
  name: "Ayşe Yılmaz",
  phone: "0532 123 45 67",
  email: "",
  company: "",
  city: "",
  neededBy: null,
  note: "",
  consentText: "",
};
const sender = { isSuspect: false, ipAddress: "192.0.2.1", userAgent: "" };

/** 2 chairs in each of 40 rooms, 6 in the lobby, and 12,5 m of curtain outside any area. */
async function openHotel() {
  const { app } = openTestApp();
  const chair = await addProduct(app, "Sandalye", { code: "SND", priceKurus: 1000_00, minQuantity: 4 });
  const chairs = (quantity: number, area: string): ListedLine => ({
    productId: chair,
    variantId: null,
    finishIds: [],
    quantity,
    note: "",
    area,
  });
  const list = {
    key: "first",
    areas: [{ name: "Oda", multiplier: 40 }],
    lines: [
      chairs(2, "Oda"),
      chairs(6, "Lobi"),
      { productId: null, name: "Perde", unit: "metre", quantity: 12.5, note: "", area: "" } as const,
    ],
  };
  const { token } = await addLines(app, visitor(), list);
  const read = (of = token) => readContents(app, of);
  const [room, lobby, curtain] = (await read()).lines.map(({ id }) => id) as [number, number, number];
  const change = (changes: Partial<AreaChanges>) =>
    changeAreas(app, visitor(token), { edits: [], ...changes });
  return {
    app,
    chair,
    chairs,
    list,
    token,
    read,
    room,
    lobby,
    curtain,
    change,
    rows: async (of = token) =>
      (await read(of)).lines.map((line) => `${line.area}×${line.multiplier} ${line.quantity} ${line.name}`),
    step: (act: AreaStep["act"], area: string, to = "") => change({ step: { act, area, to } }),
  };
}

const HOTEL = ["Oda×40 2 Sandalye", "Lobi×1 6 Sandalye", "×1 12.5 Perde"];

describe("a basket's areas", () => {
  test("take a list whole and once, and never change what another list counted", async () => {
    const { app, token, list, chairs, rows } = await openHotel();
    await addLines(app, visitor(token), list);
    const faulty = { key: "faulty", areas: [], lines: [chairs(1, "Teras"), chairs(1.5, "Teras")] };
    await expect(addLines(app, visitor(token), faulty)).rejects.toThrow("2. kalem");
    expect(await rows()).toEqual(HOTEL);

    const lines = [chairs(1, "oda"), chairs(1, "LOBİ"), chairs(2, "LOBİ")];
    await addLines(app, visitor(token), { key: "second", areas: [{ name: "oda", multiplier: 12 }], lines });
    expect(await rows()).toEqual([HOTEL[0], "Lobi×1 9 Sandalye", HOTEL[2], "oda (2)×12 1 Sandalye"]);
  });

  test("count towards a minimum in all their rooms, and take what is added while browsing", async () => {
    const { app, token, chair, lobby, room, read, rows, step } = await openHotel();
    await editBasket(app, token, {}, [lobby]);
    expect(shortfalls((await read()).lines).size).toBe(0);
    await step("fill", "Oda");
    expect(await add(app, visitor(token), { productId: chair })).toEqual({
      token,
      message: "Sandalye: “Oda × 40” alanında 3 adet var.",
    });
    await add(app, visitor(token), { productId: chair, area: " Teras ", quantity: "1" });
    expect(await rows()).toEqual(["Oda×40 3 Sandalye", HOTEL[2], "Teras×1 1 Sandalye"]);
    await editBasket(app, token, { [room]: { quantity: "3000" } }, []);
    await expect(requestQuote(app, token, buyer, sender)).rejects.toThrow("120.000");
  });

  test("are renamed, copied, ordered and deleted without losing a line, whatever is tapped twice", async () => {
    const { app, token, room, lobby, change, step, read, rows } = await openHotel();
    const retype = (name: string, multiplier: string) =>
      change({ edits: [{ shown: { name: "Oda", multiplier: "40" }, typed: { name, multiplier } }] });
    await expect(retype("lobi", "40")).rejects.toThrow("zaten var");
    await expect(retype("Löbi", "40")).rejects.toThrow("zaten var");
    const edit = { shown: { name: "Oda", multiplier: "40" }, typed: { name: "Oda", multiplier: "2" } };
    await expect(change({ edits: Array(52).fill(edit) })).rejects.toThrow("50");
    await expect(retype("Oda", "0")).rejects.toThrow("1 ile 1.000");
    await step("fill", "Oda");
    await editBasket(app, token, {}, [room]);
    for (const tap of [
      () => retype("Süit", "4"),
      () => editBasket(app, token, {}, [], [room]),
      () => step("copy", "Lobi", "Lobi (2)"),
      () => step("place", "Lobi", "0"),
      () => change({ edits: [{ shown: BLANK_AREA, typed: { name: "Teras", multiplier: "" } }] }),
      () => change({ transfer: { act: "copy", lineIds: [lobby], area: "Teras" } }),
    ])
      await Promise.all([tap(), tap()]);
    const { areas, currentArea } = await read();
    expect([areas.map(({ name }) => name), currentArea]).toEqual([
      ["Lobi", "Süit", "Lobi (2)", "Teras"],
      "Süit",
    ]);
    await expect(step("fill", "Oda")).rejects.toThrow("adı değişmiş");

    await change({ transfer: { act: "move", lineIds: [lobby], area: "Teras" } });
    await step("delete", "Süit");
    await step("deleteAll", "Lobi (2)");
    expect(await rows()).toEqual(["×1 2 Sandalye", HOTEL[2], "Teras×1 12 Sandalye"]);
    await editBasket(app, token, {}, [], "all");
    expect(await rows()).toEqual(["×1 8 Sandalye", HOTEL[2], "Teras×1 12 Sandalye"]);
  });

  test("travel with free lines through a link, the message and the request", async () => {
    const { app, token, curtain, change, read, rows } = await openHotel();
    const { lineErrors } = await editBasket(app, token, { [curtain]: { unit: "piece", name: " " } }, []);
    expect(Object.keys(lineErrors[curtain]!)).toEqual(["name", "quantity", "unit"]);
    const link = await shareBasket(app, visitor(token));
    const reader = (await copyShared(app, visitor(), link)).token;
    await copyShared(app, visitor(reader), link);
    expect(await rows(reader)).toEqual(HOTEL);

    const { lines, areas } = await read();
    expect(listMessage(lines, areas)?.split("\n").slice(1)).toEqual([
      "Oda × 40 (her birinde):",
      "2 × Sandalye (SND)",
      "Lobi:",
      "6 × Sandalye (SND)",
      "Diğer ürünler:",
      "12,5 m Perde",
    ]);
    await change({
      edits: [{ shown: { name: "Oda", multiplier: "40" }, typed: { name: "Oda", multiplier: "42" } }],
    });
    await expect(requestQuote(app, token, { ...buyer, shown: shownLines(lines) }, sender)).rejects.toThrow(
      "sepetiniz değişti",
    );

    const quote = await findQuote(
      app.db.read,
      { token: await requestQuote(app, token, buyer, sender) },
      app.now(),
    );
    expect(quote?.request).toMatchObject({
      areas: [
        { name: "Oda", multiplier: 42 },
        { name: "Lobi", multiplier: 1 },
      ],
      lines: [
        { area: "Oda" },
        { area: "Lobi" },
        { name: "Perde", quantity: 12.5, unit: "metre", unitKurus: null },
      ],
    });
    expect(totalsOf(quote!.request!.lines).netKurus).toBe(90_000_00);
    expect(await read()).toEqual({ lines: [], areas: [], currentArea: "" });
  });
});

test("a save carries only the lines that were changed", () => {
  const fields = new FormData();
  for (const [id, quantity] of ["4", "9", "4"].entries()) {
    const line = {
      pick: id + 1,
      line: `id=${id + 1}&quantity=4&finish=&note=`,
      quantity,
      finish: "",
      note: "",
    };
    for (const [name, value] of Object.entries(line)) fields.append(name, String(value));
  }
  const sent = withoutUnchanged(fields);
  expect([sent.getAll("quantity"), sent.getAll("pick").length]).toEqual([["9"], 3]);
  expect(editsIn(sent)).toEqual({ 2: { quantity: "9" } });
  sent.append("line", "id=2");
  sent.append("quantity", "5");
  expect(editsIn(sent)).toEqual({ 2: { quantity: "9" } });
});
