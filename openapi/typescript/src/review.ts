// A whole game's review, which the server gives a part at a time.

import type { CallOptions } from "./calls.js";
import type { Level } from "./options.js";
import type { Routes } from "./routes.js";
import type { Review, ReviewedPly } from "./schema.js";

export interface ReviewOptions extends CallOptions {
  /** The ply after which to begin: 0 by default. */
  after?: number;
  /** Which bot judges. The default is `strong`. */
  level?: Level;
}

export async function review(
  routes: Routes,
  record: object,
  options: ReviewOptions = {},
): Promise<ReviewedPly[]> {
  const plies: ReviewedPly[] = [];
  const request = options.level ? { ...record, level: options.level } : record;
  for (let after: number | null = options.after ?? 0; after !== null; ) {
    const part: Review = await routes.post("/review", { ...request, after }, options);
    plies.push(...part.plies);
    after = part.next_after;
  }
  return plies;
}
