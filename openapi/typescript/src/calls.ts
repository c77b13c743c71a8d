// Between the game objects and openapi-fetch.

import type { Client } from "openapi-fetch";
import { ProblemError, Refusal, Unavailable } from "./problems.js";
import { retryAfterMs } from "./retry-after.js";
import type { Problem, paths } from "./schema.js";

export type Api = Client<paths>;

export interface CallOptions {
  /** Stops the call, which then throws the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface Outcome {
  data?: ArrayBuffer;
  error?: unknown;
  response: Response;
}

// openapi-fetch cannot follow a path that depends on the game, so the callers declare the types.
type Send = (path: string, init: object) => Promise<Outcome>;

export type Method = "GET" | "POST" | "PUT" | "DELETE";

export function send(api: Api, method: Method, path: string, init: object) {
  return (api[method] as Send)(path, { ...init, parseAs: "arrayBuffer" });
}

/** JSON as data, SVG as text and PNG as bytes. Anything else is thrown. */
export function read<Answer>({ data, error, response }: Outcome): Answer {
  const mediaType = response.headers.get("Content-Type") ?? "";
  if (response.status === 204) return undefined as Answer;
  if (data?.byteLength) {
    if (mediaType.startsWith("image/png")) return new Uint8Array(data) as Answer;
    const text = new TextDecoder().decode(data);
    if (mediaType.startsWith("application/json")) return JSON.parse(text);
    if (mediaType.startsWith("image/svg+xml")) return text as Answer;
  }
  const asked = retryAfterMs(response);
  if (!isProblem(error)) {
    const { status } = response;
    const message = `The answer, with status ${status}, is no referee's.`;
    throw new Unavailable(message, { status, retryAfterMs: asked });
  }
  throw error.rule ? new Refusal(error) : new ProblemError(error, asked);
}

function isProblem(body: unknown): body is Problem {
  const fields = ["type", "title", "status", "detail", "code"];
  return typeof body === "object" && body !== null && fields.every((field) => field in body);
}
