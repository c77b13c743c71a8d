import { html } from "../../common/ui.js";
import { unfinished } from "../model/unfinished.js";
import { edit } from "../store.js";
import { did, entryOf, thing } from "../what.js";
import { t } from "../words/index.js";
import { focusHeading } from "./screen.js";

export function unfinishedName({ draft, position }) {
  const what = thing(entryOf(draft, position));
  return t(position ? "unsaved_correction" : "unadded_entry", { what });
}

/** For a new entry, or with its `position` on the sheet for a correction. */
export function Discard({ draft, position }) {
  const discard = () => {
    focusHeading();
    const what = did(position ? "left" : "cleared", entryOf(draft, position));
    edit(what, ({ drafts }) => delete drafts[position ? draft.id : draft.type]);
  };
  return html`<button data-once="remove" onClick=${discard}>${t("discard")}</button>`;
}

/** Each half-made entry, to be finished or discarded. `from` is what it is left out of. */
export function LeftOut({ sheet, from }) {
  return unfinished(sheet).map((each) => html`
    <div class="notice bar warning left-out">
      <p>${t(`left_out_of_${from}`, { what: unfinishedName(each) })}</p>
      <${Discard} ...${each} />
      <a class="button" href=${each.position ? `#entry/${each.draft.id}` : `#${each.draft.type}`}>
        ${t("finish")}
      </a>
    </div>
  `);
}
