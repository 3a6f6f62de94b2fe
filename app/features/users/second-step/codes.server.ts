import { createHmac } from "node:crypto";
import { Secret, TOTP } from "otpauth";
import type { Session } from "~/features/users/sessions.server";
import type { App } from "~/platform/app.server";
import { hashOf } from "~/platform/tokens.server";

const RECOVERY_CODES = 8;

export interface Enrolment {
  /** In base 32, as authenticator apps take it. */
  secret: string;
  recoveryCodes: string[];
}

/** Derived rather than stored, so that it stays the same while the form is open and is gone once it is used. */
export function enrolmentFor(app: App, session: Session, userVersion: number): Enrolment {
  const derive = (part: string | number): string =>
    Secret.fromHex(
      createHmac("sha256", app.secret)
        .update(`second step ${session.token} ${userVersion} ${part}`)
        .digest("hex"),
    ).base32;
  return {
    secret: derive("secret").slice(0, 32),
    recoveryCodes: Array.from({ length: RECOVERY_CODES }, (_, index) =>
      derive(index)
        .slice(0, 12)
        .replace(/.{4}(?!$)/g, "$&-"),
    ),
  };
}

export function enrolmentLink(secret: string, brand: string, email: string): string {
  return new TOTP({ secret, issuer: brand.replaceAll(":", " "), label: email }).toString();
}

/** The period in which an app shows this code, allowing for a clock that is one period out. Null for a wrong code. */
export function periodOfCode(secret: string, typed: string, now: number): number | null {
  const token = typed.replace(/\s/g, "");
  if (!/^\d{6}$/.test(token)) return null;
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token, timestamp: now, window: 1 });
  return drift === null ? null : totp.counter({ timestamp: now }) + drift;
}

/** Forgives what copying from paper on a Turkish keyboard does. Base 32 has no 0 or 1. */
export function recoveryHash(typed: string): string {
  return hashOf(typed.toUpperCase().replace(/[1İ]/g, "I").replaceAll("0", "O").replace(/[\s-]/g, ""));
}
