// A whole game's review, which the server gives a part at a time.

import type { CallOptions } from "./calls.js";
import type { Routes } from "./routes.js";
import type { Review, ReviewedPly } from "./schema.js";

export interface ReviewOptions extends CallOptions {
  /** The ply after which to begin: 0 by default. */
  after?: number;
}

export async function review(
  routes: Routes,
  record: object,
  options: ReviewOptions = {},
): Promise<ReviewedPly[]> {
  const plies: ReviewedPly[] = [];
  for (let after: number | null = options.after ?? 0; after !== null; ) {
    const part: Review = await routes.post("/review", { ...record, after }, options);
    plies.push(...part.plies);
    after = part.next_after;
  }
  return plies;
}
