import { html } from "../../common/ui.js";
import { nameFaults } from "../../table/model/names.js";
import { t } from "../words/index.js";
import { LevelSelect } from "./level.js";

const NAMES = ["Ann", "Bob", "Cas", "Dee", "Eli", "Fay"];

/** As many as the game takes. */
export function seatsFor(facts, seats) {
  const missing = Math.max(0, facts.min_players - seats.length);
  return [...seats, ...Array(missing).fill({ name: "", level: null })].slice(0, facts.max_players);
}

/** The players' names. A seat that is left blank gets one that nobody else has. */
export function namesOf(seats) {
  const typed = seats.map(({ name }) => name.trim());
  const usual = [...NAMES, ...seats.map((_, seat) => t("player_number", { n: seat + 1 }))];
  const spare = usual.filter((name) => !typed.some((n) => n.toLowerCase() === name.toLowerCase()));
  const names = typed.map((name, seat) => name || spare.find((each) => each === NAMES[seat]));
  const left = spare.filter((name) => !names.includes(name));
  return names.map((name) => name ?? left.shift());
}

/** The seat that a fault of the referee's is about, if any. */
export const seatOf = ({ pointer }) => pointer.match(/^(?:\/setup)?\/players\/(\d+)$/)?.[1];

/** For each seat what is wrong with its name, or null. `refused` are the referee's faults. */
export function faultsOf(seats, refused) {
  return nameFaults(namesOf(seats)).map((code, seat) => {
    const fault = refused.find((each) => seatOf(each) === `${seat}`);
    return code ? t(code) : fault && t("name_refused", { why: fault.detail });
  });
}

export function Seats({ seats, facts, faults, onChange }) {
  const change = (seat, changes) => {
    onChange(seats.map((old, each) => (each === seat ? { ...old, ...changes } : old)));
  };
  const names = namesOf(seats);
  return html`
    <fieldset class="card">
      <legend>${t("players")}</legend>
      ${seats.map(({ name, level }, seat) => html`
        <div class="seat">
          <input
            type="text" dir="auto" autocomplete="off" value=${name} placeholder=${names[seat]}
            aria-label=${t("name_of", { n: seat + 1 })} aria-invalid=${Boolean(faults[seat])}
            aria-describedby=${faults[seat] ? `fault-${seat}` : null}
            onInput=${({ target }) => change(seat, { name: target.value })}
          />
          <${LevelSelect}
            label=${t("seat_is", { n: seat + 1 })} level=${level}
            onChange=${(chosen) => change(seat, { level: chosen })}
          />
          <button
            type="button" class="quiet" aria-label=${t("remove_player", { n: seat + 1 })}
            disabled=${seats.length <= facts.min_players}
            onClick=${() => onChange(seats.filter((_, each) => each !== seat))}
          >×</button>
          ${faults[seat] && html`
            <p class="danger" id="fault-${seat}" role="alert">${faults[seat]}</p>
          `}
        </div>
      `)}
      <button
        type="button" disabled=${seats.length >= facts.max_players}
        onClick=${() => onChange([...seats, { name: "", level: null }])}
      >${t("add_player")}</button>
    </fieldset>
  `;
}
