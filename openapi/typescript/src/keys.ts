// The secret that holds a player's seats.

/** A key for `joinMatch`. One key may hold seats in any number of matches. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function authorization(key: string | undefined): Record<string, string> {
  if (key === undefined) return {};
  // `Headers` would refuse some of these too, in an error that quotes the key.
  if (!/^[A-Za-z0-9._~+/=-]{22,200}$/.test(key)) {
    throw new TypeError("A key has 22 to 200 characters of A-Z, a-z, 0-9 and ._~+/=-");
  }
  return { Authorization: `Bearer ${key}` };
}
