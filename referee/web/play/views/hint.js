import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { needsDie } from "../story.js";
import { t } from "../words/index.js";
import { Failure, reveal } from "./notices.js";

export function Hint({ game, hinted, failure, isComing, onPlay }) {
  const notice = useRef();
  useLayoutEffect(() => reveal(notice), [hinted]);
  const isRoll = hinted && needsDie(game, hinted.moves[0]);
  return html`
    <${Failure} failure=${failure} />
    <div role="status">
      ${isComing && html`<p class="notice">${t("hint_coming")}</p>`}
      ${hinted && html`
        <div class="notice hint" ref=${notice}>
          <p>${t("hint_is", { move: isRoll ? t("roll_again") : hinted.text })}</p>
          ${onPlay && !isRoll && html`
            <button onClick=${() => onPlay(hinted)}>${t("do_that")}</button>
          `}
        </div>
      `}
    </div>
  `;
}
