import { createHash, randomBytes } from "node:crypto";

/** 256 random bits, which leave nothing for a slow hash to protect. */
export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

const idBytes = 12;

export function newId(): string {
  return randomBytes(idBytes).toString("hex");
}

/** The same for a retry, and out of reach for anyone who lacks the nonce. */
export function seatIdOf(table: string, nonce: string): string {
  return hashOf(`${table}/${nonce}`).slice(0, idBytes * 2);
}
