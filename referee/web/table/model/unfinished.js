// Entries that have been begun or corrected, but not put on the sheet. No total includes them.

import { entryBody } from "./requests.js";
import { newEntry } from "./sheet.js";

/** Each is `{draft, position}`. Only a correction has a `position` on the sheet, from 1. */
export function unfinished({ drafts, entries, players }) {
  const counts = (entry) => JSON.stringify(entryBody(entry, players));
  return Object.values(drafts).flatMap((draft) => {
    const at = entries.findIndex(({ id }) => id === draft.id);
    const isChanged = counts(draft) !== counts(entries[at] ?? newEntry(draft.type));
    return isChanged ? [{ draft, position: at + 1 || null }] : [];
  });
}
