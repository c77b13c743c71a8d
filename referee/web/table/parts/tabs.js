import { html } from "../../common/ui.js";
import { ROCKET, YUKON } from "../model/sheet.js";
import { t } from "../words/index.js";
import { Icon } from "./icon.js";

const TABS = {
  [ROCKET]: ["sheet", "city", "town", "merger", "final", "more"],
  [YUKON]: ["claims", "ranking", "more"],
};

export const Tabs = ({ game, current }) => html`
  <nav class="tabs" aria-label=${t("screens")}>
    ${TABS[game].map((tab) => html`
      <a href="#${tab}" aria-current=${tab === current ? "page" : null}>
        <${Icon} name=${tab} />${t(`tab_${tab}`)}
      </a>
    `)}
  </nav>
`;
