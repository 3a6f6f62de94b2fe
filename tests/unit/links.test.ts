import { expect, test } from "vitest";
import { contactForm } from "~/features/content/contact/schema.server";
import { platformAddress } from "~/features/content/social/addresses.server";
import { formatDateTime } from "~/lib/dates";
import { localPath, whatsAppLink } from "~/lib/links";
import { renderMarkdown } from "~/lib/markdown.server";
import { internationalPhone } from "~/lib/phone.server";
import { linkRule } from "~/platform/forms/fields.server";

test.each(["0 (532) 000 00 00", "532 000 00 00", "+90 0532 000 00 00", "0090 532 000 00 00"])(
  "%s links to one chat",
  (typed) => {
    expect(whatsAppLink(internationalPhone(typed)!)).toBe("https://wa.me/905320000000");
  },
);

test("a text that is no phone number gives no link", () => {
  expect(["", "yok", "123"].map(internationalPhone)).toEqual([null, null, null]);
});

test("a number typed as the WhatsApp link becomes one", () => {
  expect(platformAddress("whatsapp").parse("0532 000 00 00")).toBe("https://wa.me/905320000000");
});

test("a chat message keeps its punctuation", () => {
  const message = "Masa & sandalye var mı? #2";
  expect(new URL(whatsAppLink("+905320000000", message)).searchParams.get("text")).toBe(message);
});

test("a return address never leaves the site", () => {
  const origin = "https://example.com";
  expect(localPath("https://example.com/admin/products?page=2", origin)).toBe("/admin/products?page=2");
  for (const address of [
    "https://example.org/",
    "//example.org",
    "/\\example.org",
    "/.//example.org",
    "javascript:alert(1)",
    "http://",
    "",
  ]) {
    expect(localPath(address, origin), address).toBeNull();
  }
});

test("times are Istanbul's", () => {
  expect(formatDateTime(Date.parse("2027-05-31T21:00:00Z"))).toBe("1 Haz 2027 00:00");
});

test("an address that is typed without its scheme gets one", () => {
  const typed = ["www.example.com/fuar", "/products", "mailto:info@example.com", "fuar"];
  expect(typed.map((text) => linkRule().safeParse(text).data)).toEqual([
    "https://www.example.com/fuar",
    "/products",
    "mailto:info@example.com",
    undefined,
  ]);
  expect(renderMarkdown("[site](www.example.com)").html).toContain('href="https://www.example.com"');
});

test("a pasted map link gives its coordinates, or is refused", () => {
  const read = (map_location: string) =>
    contactForm().schema.safeParse({
      phone: "0212 000 00 00",
      whatsapp: "0532 000 00 00",
      email: "info@example.com",
      address: "Örnek Mahallesi",
      working_hours: "09:00 - 18:00",
      map_location,
    }).data?.mapLocation;
  expect(read("https://www.google.com/maps/place/A/@41.1,29.1,17z/data=!3d41.0082!4d28.9784")).toBe(
    "41.0082, 28.9784",
  );
  expect(read("41.0082, 28.9784")).toBe("41.0082, 28.9784");
  expect(read("https://maps.app.goo.gl/abc")).toBeUndefined();
});
