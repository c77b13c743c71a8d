import { html } from "../../common/ui.js";
import { LevelSelect } from "./level.js";

const NAMES = ["Ann", "Bob", "Cas", "Dee", "Eli", "Fay"];

export const FIRST_SEATS = [null, "easy", "easy"].map((level) => ({ name: "", level }));

/** The players' names. A seat that is left blank gets one that nobody else has. */
export function namesOf(seats) {
  const typed = seats.map(({ name }) => name.trim());
  const spare = NAMES.filter((name) => !typed.some((t) => t.toLowerCase() === name.toLowerCase()));
  const names = typed.map((name, seat) => name || spare.find((each) => each === NAMES[seat]));
  const left = spare.filter((name) => !names.includes(name));
  return names.map((name) => name ?? left.shift());
}

/** `faults` are the pointers that the referee complained of. */
export function Seats({ seats, game, faults, onChange }) {
  const change = (seat, changes) => {
    onChange(seats.map((old, each) => (each === seat ? { ...old, ...changes } : old)));
  };
  const names = namesOf(seats);
  return html`
    <fieldset class="card">
      <legend>Players, in seat order</legend>
      ${seats.map(({ name, level }, seat) => html`
        <div class="seat">
          <input
            type="text" dir="auto" autocomplete="off" value=${name} placeholder=${names[seat]}
            aria-label="Name of player ${seat + 1}"
            aria-invalid=${faults.includes(`/players/${seat}`)}
            onInput=${({ target }) => change(seat, { name: target.value })}
          />
          <${LevelSelect}
            label="Player ${seat + 1} is" level=${level}
            onChange=${(chosen) => change(seat, { level: chosen })}
          />
          <button
            type="button" class="quiet" aria-label="Remove player ${seat + 1}"
            disabled=${seats.length <= game.min_players}
            onClick=${() => onChange(seats.filter((_, each) => each !== seat))}
          >×</button>
        </div>
      `)}
      <button
        type="button" disabled=${seats.length >= game.max_players}
        onClick=${() => onChange([...seats, { name: "", level: null }])}
      >Add a player</button>
    </fieldset>
  `;
}
