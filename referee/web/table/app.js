// Picks the screen, and keeps the score of the whole sheet, which every screen shows at its top.

import { html } from "../common/ui.js";
import { isReadable, sheetBody, sheetPath } from "./model/requests.js";
import { HELD, newFinal, YUKON } from "./model/sheet.js";
import { SheetScore } from "./parts/screen.js";
import { Tabs } from "./parts/tabs.js";
import { Totals } from "./parts/totals.js";
import { route } from "./route.js";
import { ClaimsScreen, ClaimsRankingScreen } from "./screens/claims.js";
import { EarlierScreen } from "./screens/earlier.js";
import { EntryScreen } from "./screens/entry.js";
import { FinalScreen } from "./screens/final.js";
import { MoreScreen } from "./screens/more.js";
import { PlayersScreen } from "./screens/players.js";
import { SheetScreen } from "./screens/sheet.js";
import { currentSheet, state } from "./store.js";
import { useScore } from "./use-score.js";

// By sheet, so that no answer for one is ever shown on another.
export const App = () => html`<${Table} key=${state.evening.shelf.open} />`;

function Table() {
  const [name, detail] = route();
  let sheet = currentSheet();
  // A final count that is only looked at is scored, but does not join the sheet.
  if (sheet && name === "final") sheet = { ...sheet, final: sheet.final ?? newFinal() };
  const score = useScore(sheet && sheetPath(sheet.game), sheet && sheetBody(sheet));
  if (!sheet || name === "new") return html`<${PlayersScreen} sheet=${sheet} isNew />`;

  const [tab, Shown, props] = pick(sheet, name, detail);
  return html`
    <header>
      <${Totals} players=${sheet.players} score=${score} known=${isReadable(sheet)} />
      <${Tabs} sheet=${sheet} current=${tab} />
    </header>
    <${SheetScore.Provider} value=${score}>
      <${Shown} key=${`${name}/${detail}`} sheet=${sheet} score=${score} ...${props} />
    <//>
  `;
}

/** The tab to mark, the screen, and its own properties. */
function pick(sheet, name, detail) {
  if (name === "more") return ["more", MoreScreen];
  if (name === "earlier") return ["more", EarlierScreen];
  if (name === "players") return ["more", PlayersScreen];
  if (sheet.game === YUKON) {
    return name === "ranking" ? ["ranking", ClaimsRankingScreen] : ["claims", ClaimsScreen];
  }
  if (name === "final") return ["final", FinalScreen, { step: detail }];
  if (Object.keys(HELD).includes(name)) return [name, EntryScreen, { type: name }];
  const original = name === "entry" && sheet.entries.find((entry) => String(entry.id) === detail);
  if (original) return ["sheet", EntryScreen, { type: original.type, original }];
  return ["sheet", SheetScreen];
}
