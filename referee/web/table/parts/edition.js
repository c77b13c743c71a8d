import { html } from "../../common/ui.js";
import { t } from "../words/index.js";

/** The choice of amounts in thousands, for the edition that counts points. */
export const Edition = ({ inThousands, onChange }) => html`
  <div class="card edition">
    <label class="choice">
      <input type="checkbox" checked=${inThousands} aria-describedby="edition"
        onChange=${(event) => onChange(event.target.checked)} />
      ${t("in_thousands")}
    </label>
    <p id="edition" class="muted hint">${t("edition")}</p>
  </div>
`;
