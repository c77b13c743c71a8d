// A key's matches.

import type { CallOptions } from "./calls.js";
import type { Routes } from "./routes.js";
import type { MatchList, MatchSummary } from "./schema.js";

const PASSES = 3;

export interface ListOptions extends CallOptions {
  /** List only these matches. */
  status?: "open" | "over";
}

/** A match that changes meanwhile may move to a page already read, so then they are reread. */
export async function allPages(
  routes: Routes,
  first: MatchList,
  options: ListOptions = {},
): Promise<MatchSummary[]> {
  const { status } = options;
  let earlier: MatchSummary[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    let page = pass ? await routes.get<MatchList>("", { status }, options) : first;
    const { version } = page;
    const read = [...page.matches];
    while (page.next_cursor) {
      page = await routes.get("", { cursor: page.next_cursor, status }, options);
      read.push(...page.matches);
    }
    const latest = new Map(read.map((match) => [match.match_id, match]));
    if (page.version === version) return [...latest.values()];
    earlier = [...latest.values(), ...earlier.filter((match) => !latest.has(match.match_id))];
  }
  return earlier;
}

export async function* watch(
  routes: Routes,
  options: ListOptions = {},
): AsyncGenerator<MatchSummary[], never> {
  const { status } = options;
  let page = await routes.get<MatchList>("", { status }, options);
  for (;;) {
    const after = page.version;
    const isNews = (seen: MatchList) => seen.version !== after;
    yield await allPages(routes.reconnecting(), page, options);
    do page = await routes.poll({ after, status }, isNews, options);
    while (!isNews(page));
  }
}
