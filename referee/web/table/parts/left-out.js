import { html } from "../../common/ui.js";
import { unfinished } from "../model/unfinished.js";
import { entryOf, thing } from "../what.js";
import { t } from "../words/index.js";

export function unfinishedName({ draft, position }) {
  const what = thing(entryOf(draft, position));
  return t(position ? "unsaved_correction" : "unadded_entry", { what });
}

/** Each half-made entry, with the way back to it. `from` is what it is left out of. */
export function LeftOut({ sheet, from }) {
  return unfinished(sheet).map((each) => html`
    <div class="notice bar warning left-out">
      <p>${t(`left_out_of_${from}`, { what: unfinishedName(each) })}</p>
      <a class="button" href=${each.position ? `#entry/${each.draft.id}` : `#${each.draft.type}`}>
        ${t("finish")}
      </a>
    </div>
  `);
}
