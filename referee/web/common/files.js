// Saving and opening JSON files.

import { visit } from "../vendor/jsonc-parser.js";

const MAX_BYTES = 2 * 1024 * 1024; // The referee takes no larger body.

/**
 * `code` is "too_large", "unreadable" or "not_json". The last has the `line` and `column` of the
 * first slip, from 1, unless the file is not even text. Otherwise both are null.
 */
export class FileError extends Error {
  constructor(code, message, { line = null, column = null } = {}) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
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
  const text = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new FileError("unreadable", "The file cannot be read."));
    reader.readAsText(file);
  });
  // A byte that is not text comes out as U+FFFD, which takes more room than that byte did.
  if (text.includes("\ufffd") && new Blob([text]).size > file.size) {
    throw new FileError("not_json", "The file is not JSON: it is not text in UTF-8.");
  }
  return parseJson(text);
}

/** The JSON in a text. Throws FileError. */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    const slip = firstSlip(text);
    const where = slip ? `: see line ${slip.line}, column ${slip.column}` : "";
    throw new FileError("not_json", `The file is not JSON${where}.`, slip);
  }
}

/** Browsers differ in what they tell of a slip, and Safari gives no place at all. */
function firstSlip(text) {
  let slip, comma;
  const place = (line, column) => ({ line: line + 1, column: column + 1 });
  const visitor = {
    onSeparator(sign, offset, _length, line, column) {
      if (sign === ",") comma = { end: offset + 1, ...place(line, column) };
    },
    onError(_error, offset, _length, line, column) {
      // A comma before a closing bracket is the slip, though only the bracket shows that.
      slip ??= comma && /^\s*[\]}]$/.test(text.slice(comma.end, offset + 1))
        ? comma
        : place(line, column);
    },
  };
  try {
    visit(text, visitor, { disallowComments: true });
  } catch {
    // Brackets thousands deep overflow the stack.
  }
  return slip;
}

/** Today in the local time zone, as 2026-12-25, for file names. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
