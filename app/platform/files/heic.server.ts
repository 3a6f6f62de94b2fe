import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { crc32, deflateSync } from "node:zlib";
import pLimit from "p-limit";
import { openImage } from "./decoder.server";

// A string, so that it runs the same in the bundle, the development server and the tests.
const DECODE = `
const [decoder, sharp, file, ...numbers] = process.argv.slice(1);
const [width, height, toWidth, toHeight, channels] = numbers.map(Number);
// The decoder prints its complaints where the picture goes.
console.log = () => {};
require(decoder).all({ buffer: require("node:fs").readFileSync(file) }).then(async (images) => {
  // Only an image of the size that was checked, whatever else the file holds.
  const { data } = await images.find((image) => image.width === width && image.height === height).decode();
  const image = require(sharp)(data, { raw: { width, height, channels: 4 } });
  if (channels === 3) image.removeAlpha();
  process.stdout.write(await image.resize(toWidth, toHeight, { fit: "fill" }).png({ compressionLevel: 0 }).toBuffer());
});`;

const TIME_LIMIT_MS = 120_000;
/** A PNG's signature and its header chunk, which its colour profile follows. */
const PNG_HEAD_BYTES = 33;
/** A colour box that names Display P3's primaries in place of a profile. */
const P3_BY_NAME = "colrnclx\0\x0c";

// The decoder holds the whole picture several times over.
const oneAtATime = pLimit(1);

/**
 * Gives an upright PNG of that size with the photo's colour profile. sharp reads only a HEIC's header, so the pixels
 * come from a process of their own, which stalls no page and gives its memory back.
 */
export async function decodeHeic(file: string, size: { width: number; height: number }): Promise<Buffer> {
  const { width, height, hasAlpha, icc } = await (await openImage(file)).metadata();
  const { resolve } = createRequire(import.meta.url);
  const args = [
    resolve("heic-decode"),
    resolve("sharp"),
    file,
    width,
    height,
    size.width,
    size.height,
    hasAlpha ? 4 : 3,
  ];
  const png = await oneAtATime(async () => {
    const child = spawn(process.execPath, ["--input-type=commonjs", "-e", DECODE, ...args.map(String)], {
      stdio: ["ignore", "pipe", "ignore"],
      timeout: TIME_LIMIT_MS,
    });
    const [bytes] = await Promise.all([buffer(child.stdout), once(child, "close")]);
    if (child.exitCode !== 0) throw new Error("The HEIC decoder failed.");
    return bytes;
  });
  const profile =
    icc ?? ((await readFile(file)).includes(P3_BY_NAME, 0, "latin1") ? await p3Profile() : undefined);
  return profile ? withProfile(png, profile) : png;
}

async function p3Profile(): Promise<Buffer | undefined> {
  const dot = await openImage(Buffer.alloc(3), { raw: { width: 1, height: 1, channels: 3 } });
  return (await (await openImage(await dot.withIccProfile("p3").png().toBuffer())).metadata()).icc;
}

/** sharp can convert pixels to a profile, but cannot say which one they are already in. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from("iCCPicc\0\0"), deflateSync(profile)]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4);
  chunk.writeUInt32BE(crc32(body), chunk.length - 4);
  return Buffer.concat([png.subarray(0, PNG_HEAD_BYTES), chunk, png.subarray(PNG_HEAD_BYTES)]);
}
