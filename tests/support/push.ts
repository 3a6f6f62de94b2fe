import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { PushMessage } from "~/features/panel/push/device";

/** A push service on loopback, with the keys of the browser behind it. `replies` has a status for an endpoint's name. */
export async function startPushService() {
  const browser = createECDH("prime256v1");
  const publicKey = browser.generateKeys();
  const auth = randomBytes(16);
  const received: { to: string; headers: IncomingHttpHeaders; message: PushMessage }[] = [];
  const replies: Record<string, number | "never"> = {};

  /** RFC 8291, written apart from the library that encrypts. */
  function decrypt(body: Buffer) {
    const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, senderKey]);
    const material = Buffer.from(hkdfSync("sha256", browser.computeSecret(senderKey), auth, info, 32));
    const derive = (name: string, bytes: number) =>
      Buffer.from(hkdfSync("sha256", material, salt, `Content-Encoding: ${name}\0`, bytes));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    cipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString()) as PushMessage;
  }

  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const to = request.url!.slice(1);
      received.push({ to, headers: request.headers, message: decrypt(body) });
      const reply = replies[to] ?? 201;
      if (reply !== "never") response.writeHead(reply, { Location: "/elsewhere" }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const keys = { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") };
  const subscription = (name: string) => ({ endpoint: `${origin}/${name}`, ...keys });
  return { origin, received, replies, subscription };
}

/** RFC 8292. */
export function readVapid(authorization = "") {
  const [, header, claims, signature, publicKey] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization)!;
  const point = Buffer.from(publicKey!, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  return {
    publicKey,
    isSigned: verify(
      "sha256",
      signed,
      { key, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature!, "base64url"),
    ),
    claims: JSON.parse(Buffer.from(claims!, "base64url").toString()) as unknown,
  };
}
