// Reading what the referee posts to a webhook. Web Crypto needs no package, in any runtime.

import { RefereeError } from "./problems.js";
import type { MatchChanged, MatchSummary } from "./schema.js";

const PREFIX = "whsec_";
const TOLERANCE_SECONDS = 300;
const HMAC = { name: "HMAC", hash: "SHA-256" };

/** A request to a webhook is not the referee's, or is over five minutes old. */
export class BadSignature extends RefereeError {
  override name = "BadSignature";
}

/** A secret for `setWebhook` and `verifyWebhook`. */
export function newWebhookSecret(): string {
  return PREFIX + btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))));
}

/** The key's entry of the match that has changed. `body` must be just as it came. */
export async function verifyWebhook(
  secret: string,
  body: string | Uint8Array,
  headers: Headers | Record<string, string | string[] | undefined>,
): Promise<MatchSummary> {
  const given = new Headers(headers as HeadersInit);
  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const [id, timestamp] = [given.get("webhook-id"), given.get("webhook-timestamp")];
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) {
    throw new BadSignature("The message has no timestamp of the last five minutes.");
  }
  const raw = bytesOf(secret.replace(PREFIX, ""));
  const key = await crypto.subtle.importKey("raw", raw, HMAC, false, ["verify"]);
  const signed = new TextEncoder().encode(`${id}.${timestamp}.${text}`);
  const signatures = given.get("webhook-signature")?.matchAll(/\bv1,([A-Za-z0-9+/]{43}=)/g);
  for (const [, signature = ""] of signatures ?? []) {
    if (await crypto.subtle.verify(HMAC, key, bytesOf(signature), signed)) {
      return (JSON.parse(text) as MatchChanged).data;
    }
  }
  throw new BadSignature("The message is not signed with this secret.");
}

function bytesOf(base64: string) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
