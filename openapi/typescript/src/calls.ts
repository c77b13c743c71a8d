// Between the game objects and openapi-fetch.

import type { Client } from "openapi-fetch";
import { ProblemError, Refusal, Unavailable } from "./problems.js";
import { retryAfterMs } from "./retries.js";
import type { Problem, paths } from "./schema.js";

export type Api = Client<paths>;

export interface CallOptions {
  /** Stops the call, which then throws the signal's reason. */
  signal?: AbortSignal | undefined;
}

type PathWith<Method extends string> = {
  [Path in keyof paths]: paths[Path] extends Record<Method, object> ? Path : never;
}[keyof paths];

interface Outcome {
  data?: string;
  error?: unknown;
  response: Response;
}

// openapi-fetch cannot follow a path that depends on the game, so the callers declare the types.
type Send = (path: string, init: object) => Promise<Outcome>;

export async function get<Answer>(
  api: Api,
  path: PathWith<"get">,
  params: Record<string, string>,
  { signal }: CallOptions = {},
): Promise<Answer> {
  const init = { params: { path: params }, signal, parseAs: "text" };
  return answer(await (api.GET as Send)(path, init)) as Answer;
}

export async function post<Answer>(
  api: Api,
  path: PathWith<"post">,
  body: object,
  { signal }: CallOptions = {},
): Promise<Answer> {
  return answer(await (api.POST as Send)(path, { body, signal, parseAs: "text" })) as Answer;
}

function answer({ data, error, response }: Outcome): unknown {
  const mediaType = response.headers.get("Content-Type") ?? "";
  if (data && mediaType.startsWith("application/json")) return JSON.parse(data);
  if (data && mediaType.startsWith("image/svg+xml")) return data;
  if (!isProblem(error)) {
    const { status } = response;
    throw new Unavailable(`The answer, with status ${status}, is no referee's.`, { status });
  }
  throw error.rule ? new Refusal(error) : new ProblemError(error, retryAfterMs(response));
}

function isProblem(body: unknown): body is Problem {
  const fields = ["type", "title", "status", "detail", "code"];
  return typeof body === "object" && body !== null && fields.every((field) => field in body);
}
