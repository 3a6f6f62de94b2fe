import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stripMp4 } from "~/platform/files/video/mp4";
import { stripOgg } from "~/platform/files/video/ogg";
import { stripWebm } from "~/platform/files/video/webm";

const METADATA = /GIZLI|41\.0082|loci/;
const read = (name: string) => readFileSync(`tests/fixtures/videos/${name}`);

// ffmpeg made these from its test pattern and a tone. They hold a place and titles, and most have a subtitle track that
// logs a position. Each hash is of a copy for which `ffmpeg -i <file> -map 0:v -map 0:a -f framemd5 -` prints the
// original's frames; check that again before changing one.
describe.each([
  ["located.mp4", stripMp4, "8d82f4f806686bfe"],
  ["apple-keys.mp4", stripMp4, "0eb812418a00a8fd"],
  ["fragments.mp4", stripMp4, "9ee821f71b160a58"],
  ["chained-fragments.mp4", stripMp4, "827d5a1fe8858dc5"],
  ["located.webm", stripWebm, "315fc86a6432928f"],
  ["live.webm", stripWebm, "a9d388446ff9b49e"],
  ["located.ogv", stripOgg, "a810199f2ca033eb"],
])("%s", (name, strip, hash) => {
  test("loses its metadata, and keeps its pictures and sound", () => {
    const bare = strip(read(name));
    expect(read(name).toString("latin1")).toMatch(METADATA);
    expect(bare.toString("latin1")).not.toMatch(METADATA);
    expect(createHash("sha256").update(bare).digest("hex").slice(0, 16)).toBe(hash);
  });

  test("loses what a camera appends to it", () => {
    const bare = strip(Buffer.concat([read(name), Buffer.from("\0\0\0\x20sefd GIZLI +41.0082+028.9784/")]));
    expect(bare.toString("latin1")).not.toMatch(METADATA);
  });

  test("when cut short or damaged, gives a copy that is no longer", () => {
    const whole = read(name);
    const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.constantFrom(0, 1, 0x7f, 0xff)), {
      size: "large",
    });
    fc.assert(
      fc.property(fc.nat(whole.length * 2), damage, (length, changes) => {
        const file = Buffer.from(whole);
        for (const [at, byte] of changes) file[at] = byte;
        expect(strip(file.subarray(0, length)).length).toBeLessThanOrEqual(Math.min(length, whole.length));
      }),
    );
  });
});
