import { html } from "../../common/ui.js";
import { ROCKET, YUKON } from "../model/sheet.js";
import { unfinished } from "../model/unfinished.js";
import { t } from "../words/index.js";
import { Icon } from "./icon.js";

const TABS = {
  [ROCKET]: ["sheet", "city", "town", "merger", "final", "more"],
  [YUKON]: ["claims", "ranking", "more"],
};

export function Tabs({ sheet, current }) {
  const halfMade = unfinished(sheet).map((each) => (each.position ? "sheet" : each.draft.type));
  return html`
    <nav class="tabs" aria-label=${t("screens")}>
      ${TABS[sheet.game].map((tab) => html`
        <a href="#${tab}" aria-current=${tab === current ? "page" : null}
          class=${halfMade.includes(tab) ? "half-made" : null}>
          <${Icon} name=${tab} />${t(`tab_${tab}`)}
        </a>
      `)}
    </nav>
  `;
}
