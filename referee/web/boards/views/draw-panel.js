// The tools, and the details of what is selected.

import { html } from "../../common/ui.js";
import { t } from "../words/index.js";
import { noticeClass } from "./checks.js";
import { Icon } from "./icon.js";

export const Tools = ({ tools, tool, onChoose }) => html`
  <div class="tools" role="group" aria-label=${t("tools")}>
    ${tools.map((one) => html`
      <button aria-pressed=${one === tool} onClick=${() => onChoose(one.id)}>
        <${Icon} name=${one.id} />${t(`tool.${one.id}`)}
      </button>
    `)}
  </div>
`;

/** `work` is what the game's own parts get. */
export function DrawPanel({ game, work, findings }) {
  const { draft, tool, selected } = work;
  const isAbout = ({ spot }) =>
    spot?.selected?.list === selected.list && spot.selected.index === selected.index;
  const spot = selected && game.spotOf(draft, [selected.list, selected.index]);
  return html`
    ${selected && html`
      <section class="card inspector" key="${selected.list} ${selected.index}"
        aria-label=${t("selected")}>
        <h2><bdi>${spot?.label ?? t("selected")}</bdi></h2>
        <${game.Inspector} ...${work} />
        ${findings.filter(isAbout).map((one) => html`<p class=${noticeClass(one)}>${one.text}</p>`)}
      </section>
    `}
    <${game.Options} ...${work} />
    <p class="muted">${t(tool.hint ?? `hint.${tool.id}`)}</p>
  `;
}
