import { expect, test } from "vitest";
import { isEmail, normalizeEmail } from "~/lib/email";
import { internationalPhone, isPhone } from "~/lib/phone.server";

test.each([
  ["0532.111.22.33", "+905321112233"],
  ["0532/111/22/33", "+905321112233"],
  ["(+90) 532 111 22 33", "+905321112233"],
  ["444 0 123", "+904440123"],
  ["0850 000 00 00", "+908500000000"],
  ["0212 000 00 00 (Dahili: 12)", "+902120000000"],
  ["0212 000 00 00 / 120", "+902120000000"],
  ["+49 30 1234567", "+49301234567"],
])("%s is the number %s", (typed, number) => {
  expect([isPhone(typed), internationalPhone(typed)]).toEqual([true, number]);
});

test.each(["0532 000 00 0", "532 000 00 0", "0532 000 00 000", "555 12 34", "444 0 12", "0532 000 00 00x"])(
  "%s is no number",
  (typed) => {
    expect(isPhone(typed)).toBe(false);
  },
);

test.each([
  ["F&B@Example.com", "f&b@example.com"],
  ["o'neil+otel@example.com.tr", "o'neil+otel@example.com.tr"],
  ["BİLGİ@ÖRNEK.example", "bilgi@xn--rnek-4qa.example"],
  ["bilgi@xn--rnek-4qa.example", "bilgi@xn--rnek-4qa.example"],
])("%s is the address %s", (typed, address) => {
  expect([isEmail(typed), normalizeEmail(typed)]).toEqual([true, address]);
});

test.each([
  "ali@example",
  "ali..veli@example.com",
  "ali@example.com,veli@example.com",
  "ali@example.com/yol",
  "ali@-example.com",
  "çağrı@example.com",
  "ali@gmaıl.com",
  `${"a".repeat(65)}@example.com`,
])("%s is no address", (typed) => {
  expect(isEmail(typed)).toBe(false);
});
