// The `Retry-After` header.

/** In milliseconds. A proxy may give it as a date. */
export function retryAfterMs(response: Response): number | undefined {
  const value = response.headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : parseDate(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** An HTTP date is in UTC. Its two older forms are rewritten as the usual one. */
function parseDate(text: string): number {
  const usual = text
    .replace(/^(\w{3}) (\w{3}) +(\d+) (\S+) (\d{4})$/, "$1, $3 $2 $5 $4 GMT")
    .replace(/-(\w{3})-(\d\d) /, (_, month, year) => ` ${month} ${fullYear(Number(year))} `);
  return Date.parse(usual);
}

/** The latest year with these two digits that is at most 50 years ahead. */
function fullYear(digits: number): number {
  const latest = new Date().getUTCFullYear() + 50;
  return latest - ((latest - digits) % 100);
}
