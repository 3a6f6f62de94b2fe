import { createCipheriv, hash, randomBytes, scryptSync } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

interface KeyFile {
  N: number;
  r: number;
  p: number;
  salt: string;
  /** A nonce, the encrypted master key and their tag. */
  data: string;
}

/**
 * restic tunes its password hash to take half a second, pays that at every call, and has no option for it. This locks
 * a repository's master key under the same password with a trivial cost, in the format of restic's design document.
 */
export function cheapenKey(repository: string, password: string) {
  const folder = path.join(repository, "keys");
  const file = path.join(folder, readdirSync(folder)[0]!);
  const slow = JSON.parse(readFileSync(file, "utf8")) as KeyFile;
  const quick = { ...slow, N: 16, r: 1, p: 1 };
  const keyOf = ({ salt, N, r, p }: KeyFile) =>
    scryptSync(password, Buffer.from(salt, "base64"), 64, { N, r, p, maxmem: 2 ** 28 });
  const flip = (key: Buffer, nonce: Buffer, bytes: Buffer) =>
    createCipheriv("aes-256-ctr", key.subarray(0, 32), nonce).update(bytes);

  const sealed = Buffer.from(slow.data, "base64");
  const master = flip(keyOf(slow), sealed.subarray(0, 16), sealed.subarray(16, -16));
  const [key, nonce] = [keyOf(quick), randomBytes(16)];
  const encrypted = flip(key, nonce, master);
  const data = Buffer.concat([nonce, encrypted, poly1305Aes(key.subarray(32), nonce, encrypted)]);
  const text = JSON.stringify({ ...quick, data: data.toString("base64") });
  rmSync(file);
  writeFileSync(path.join(folder, hash("sha256", text)), text);
}

function poly1305Aes(key: Buffer, nonce: Buffer, message: Buffer) {
  const numberOf = (bytes: Uint8Array) => bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const r = numberOf(key.subarray(16)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
  let sum = 0n;
  for (let at = 0; at < message.length; at += 16)
    sum = ((sum + numberOf(Uint8Array.of(...message.subarray(at, at + 16), 1))) * r) % (2n ** 130n - 5n);
  sum += numberOf(createCipheriv("aes-128-ecb", key.subarray(0, 16), null).update(nonce));
  return Uint8Array.from({ length: 16 }, (_, nth) => Number((sum >> BigInt(8 * nth)) & 255n));
}
