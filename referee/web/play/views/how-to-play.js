// A game in one screen, for whoever does not know it.

import { html, useState } from "../../common/ui.js";
import { moduleOf } from "../games/module.js";
import { isTaught, keepTaught } from "../kept.js";
import { t } from "../words/index.js";
import { Dialog } from "./dialog.js";

/**
 * A button that opens it. As an `offer` it goes once the game has been read about or waved away.
 * @param {{id: string, offer?: boolean}} props
 */
export function HowToPlay({ id, offer = false }) {
  const [isOpen, setOpen] = useState(null);
  /** @type {string[]} */
  const topics = moduleOf(id).lessons;
  if (topics.length === 0 || (offer && !isOpen && (isOpen === false || isTaught(id)))) return null;
  const close = () => {
    keepTaught(id);
    setOpen(false);
  };
  const button = html`
    <button type="button" aria-haspopup="dialog" onClick=${() => setOpen(true)}>
      ${t("how_to_play")}
    </button>
  `;
  const offered = html`
    <div class="notice first-game">
      <p>${t("first_game")}</p>
      ${button}
      <button class="quiet" aria-label=${t("no_thanks")} onClick=${close}>×</button>
    </div>
  `;
  return html`
    ${offer ? offered : button}
    ${
      isOpen &&
      html`
        <${Dialog} title=${t("how_to_play")} onClose=${close}>
          <div class="lessons">
            ${topics.map((topic) => html`<p><b>${t(topic)}</b> ${t(`${topic}_text`)}</p>`)}
          </div>
        <//>
      `
    }
  `;
}
