// On one screen, or each on their own.

import { call } from "../../common/api.js";
import { html } from "../../common/ui.js";
import { isLoopback } from "../address.js";
import { t } from "../words/index.js";
import { useAnswer } from "./answer.js";
import { spanOf } from "./clock.js";
import { Setting } from "./setting.js";

const CLOCKS = [30, 60, 120, 300, 3600, 86_400, 259_200, 604_800];

export function useMatchesAreOff() {
  const { value } = useAnswer((signal) => call("/healthz", undefined, { signal }), []);
  return value?.matches?.state === "off";
}

export function Where({ apart, seconds, title, areOff, onChange }) {
  const option = (isApart, name) => html`
    <label class="card ${apart === isApart ? "chosen" : ""}">
      <input
        type="radio" name="where" checked=${apart === isApart} disabled=${isApart && areOff}
        onChange=${() => onChange({ apart: isApart })}
      />
      <span>
        <b>${t(name)}</b>
        <small>${t(isApart && areOff ? "problem_matches_off" : `${name}_note`)}</small>
      </span>
    </label>
  `;
  const clocks = [...new Set([...CLOCKS, seconds ?? CLOCKS[0]])].sort((one, other) => one - other);
  return html`
    <fieldset class="options">
      <legend class="visually-hidden">${t("where")}</legend>
      ${option(false, "one_screen")}
      ${option(true, "apart")}
      ${apart && html`
        <${Setting}
          label=${t("time_per_move")} value=${seconds}
          values=${[[null, t("no_clock")], ...clocks.map((each) => [each, spanOf(each)])]}
          onChange=${(chosen) => onChange({ seconds: chosen })}
        />
        ${seconds && html`<small>${t("clock_note")}</small>`}
        <label class="setting">
          <span>${t("match_title")}</span>
          <input
            type="text" dir="auto" maxlength="80" value=${title} placeholder=${t("optional")}
            onInput=${({ target }) => onChange({ title: target.value })}
          />
        </label>
        <${Loopback} />
      `}
    </fieldset>
  `;
}

export function Loopback() {
  if (!isLoopback()) return null;
  const values = {
    host: location.hostname,
    make: html`<code>make run HOST=0.0.0.0</code>`,
    serve: html`<code>HOST=0.0.0.0 referee serve</code>`,
  };
  return html`<p class="notice warning">${t("loopback", values)}</p>`;
}
