// Saving and opening JSON files.

const MAX_BYTES = 2 * 1024 * 1024; // The referee takes no larger body.

/** `code` is "too_large", "unreadable" or "not_json". */
export class FileError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export function saveJson(name, value) {
  const blob = new Blob([`${JSON.stringify(value, null, 2)}\n`], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // Safari reads the blob only after the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The JSON in a File: UTF-8, or UTF-16 with a byte-order mark. Throws FileError. */
export async function readJson(file) {
  if (file.size > MAX_BYTES) throw new FileError("too_large", "The file is larger than 2 MiB.");
  const buffer = await file.arrayBuffer().catch(() => {
    throw new FileError("unreadable", "The file cannot be read.");
  });
  const bytes = new Uint8Array(buffer);
  try {
    return JSON.parse(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    throw new FileError("not_json", "The file is not JSON.");
  }
}

function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

/** Today in the local time zone, as 2026-12-25, for file names. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
