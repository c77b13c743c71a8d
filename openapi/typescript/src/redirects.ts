// A redirect is an error: fetch would follow it as a GET, or without the key.

import { Redirected } from "./problems.js";

const NOT_MODIFIED = 304;
const BEFORE_ROUTE = /^[^?#]+(?=\/v1\/)/;

export function refuseRedirect(request: Request, response: Response): void {
  if (response.type === "opaqueredirect") {
    throw new Redirected(
      `The server redirects ${request.url}, and the browser hides where. ` +
        "Open that address, and use the one that it leads to, up to /v1, as the base URL.",
    );
  }
  // A caller's own fetch may have followed it all the same.
  if (response.redirected) throw redirectedTo(response.url, {});
  const { status } = response;
  if (status < 300 || status > 399 || status === NOT_MODIFIED) return;
  const location = response.headers.get("Location");
  if (location) throw redirectedTo(absolute(location, request.url), { status });
  const message = "The server redirects, and does not say where. Check the base URL.";
  throw new Redirected(message, { status });
}

function redirectedTo(location: string, options: { status?: number }): Redirected {
  const base = BEFORE_ROUTE.exec(location);
  const advice = base ? `Use ${base[0]}` : "If the referee is there, use that";
  const message = `The server redirects to ${location}. ${advice} as the base URL.`;
  return new Redirected(message, { ...options, location });
}

function absolute(location: string, from: string): string {
  try {
    return new URL(location, from).href;
  } catch {
    return location;
  }
}
