import { call } from "../../common/api.js";
import { saveJson, today } from "../../common/files.js";
import { html, useRef, useState } from "../../common/ui.js";
import { SPEEDS } from "../kept.js";
import { capital } from "../words.js";
import { LevelSelect } from "./level.js";
import { Failure } from "./notices.js";

export const saveRecord = ({ record }) => saveJson(`${record.game}-${today()}.json`, record);

export function Menu({ host, match, speed }) {
  const dialog = useRef();
  const close = () => dialog.current.close();
  return html`
    <button aria-haspopup="dialog" onClick=${() => dialog.current.showModal()}>Menu</button>
    <dialog
      class="menu" ref=${dialog} aria-label="Menu"
      onClick=${({ target }) => target === dialog.current && close()}
    >
      <div>
        <div class="row"><h2>Menu</h2><button class="quiet" onClick=${close}>Close</button></div>
        <button onClick=${() => saveRecord(match)}>Save the record</button>
        <button onClick=${() => host.show("setup")}>New game, or open a record</button>
        <label class="setting">
          <span>The computer's speed</span>
          <select value=${speed} onChange=${({ target }) => host.setSpeed(target.value)}>
            ${Object.keys(SPEEDS).map((id) => html`<option value=${id}>${capital(id)}</option>`)}
          </select>
        </label>
        <h3>Seats</h3>
        ${match.position.standings.map(({ player }, seat) => html`
          <label class="setting">
            <bdi>${player}</bdi>
            <${LevelSelect}
              label="${player} is" level=${match.levels[seat]}
              onChange=${(level) => host.seat(seat, level)}
            />
          </label>
        `)}
        <${Rules} game=${match.record.game} />
      </div>
    </dialog>
  `;
}

/** Without Markdown's marks, and without the codes of refusals, which are for programs. */
const plain = (text) => text.replace(/\s\(`[a-z_]+`\)/g, "").replace(/[*`]/g, "");

function Rules({ game }) {
  const [{ rules, failure }, setAnswer] = useState({});
  const load = () => {
    const failed = (error) => setAnswer({ failure: { error, retry: load } });
    call(`/v1/games/${game}/rules`).then(setAnswer, failed);
  };
  return html`
    <details class="rules" onToggle=${({ target }) => target.open && !rules && load()}>
      <summary>The rules</summary>
      <${Failure} failure=${failure} />
      ${rules?.map(({ id, text }) => html`<p><strong>${id}</strong> ${plain(text)}</p>`)}
    </details>
  `;
}
