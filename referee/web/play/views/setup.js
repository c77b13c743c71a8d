import { PREFIX } from "../../common/api.js";
import { readJson } from "../../common/files.js";
import { OpenButton } from "../../common/open-button.js";
import { html, useState } from "../../common/ui.js";
import { GAMES } from "../games/index.js";
import { capital } from "../words.js";
import { Failure } from "./notices.js";
import { FIRST_SEATS, namesOf, Seats } from "./seats.js";

/** The form begins as the last game was set up, for a rematch. */
function firstForm(games, match) {
  if (!match) return { id: games[0].id, seats: FIRST_SEATS, chosen: {} };
  const { game, setup } = match.record;
  return {
    id: game,
    seats: setup.players.map((name, seat) => ({ name, level: match.levels[seat] })),
    chosen: GAMES[game].fromSetup(setup),
    board: setup.custom_board ? undefined : match.position.state.board,
    custom: setup.custom_board,
  };
}

export function Setup({ host, games, match, task, failure, outdated }) {
  const [form, setForm] = useState(() => firstForm(games, match));
  const change = (changes) => setForm((old) => ({ ...old, ...changes }));
  const game = games.find(({ id }) => id === form.id);
  const { settings, settingsTitle, toSetup } = GAMES[game.id];
  const seats = form.seats.slice(0, game.max_players);
  const valueOf = ({ key, values }) => form.chosen[key] ?? values[0][0];

  const start = (event) => {
    event.preventDefault();
    const board = form.custom ? { custom_board: form.custom } : { board: form.board };
    const chosen = Object.fromEntries(settings.map((setting) => [setting.key, valueOf(setting)]));
    const setup = { players: namesOf(seats), ...board, ...toSetup(chosen) };
    host.start(game.id, setup, seats.map(({ level }) => level));
  };

  return html`
    <main class="setup">
      <header><h1>New game</h1><a href="${PREFIX}/">referee</a></header>
      ${match && html`
        <div class="notice under-way">
          <p>Starting or opening a game replaces the one that you have.</p>
          <button onClick=${() => (outdated ? host.load() : host.show("game"))}>
            Back to the game
          </button>
        </div>
      `}
      <form onSubmit=${start} aria-busy=${task !== null}>
        <fieldset class="games">
          <legend class="visually-hidden">Game</legend>
          ${games.map(({ id, name, min_players, max_players }) => html`
            <label class="card">
              <input
                type="radio" name="game" checked=${id === game.id}
                onChange=${() => change({ id, board: undefined, custom: undefined })}
              />
              <span>
                <strong>${name}</strong>
                <small>${GAMES[id].blurb} For ${min_players} to ${max_players}.</small>
              </span>
            </label>
          `)}
        </fieldset>
        <${Seats}
          seats=${seats} game=${game} onChange=${(changed) => change({ seats: changed })}
          faults=${failure?.error.problem?.errors?.map((fault) => fault.pointer) ?? []}
        />
        <details class="card" open=${Boolean(form.custom) || undefined}>
          <summary>${settingsTitle} and board</summary>
          ${settings.map((setting) => html`
            <${Setting}
              key=${setting.key} setting=${setting} value=${valueOf(setting)}
              onChange=${(value) => change({ chosen: { ...form.chosen, [setting.key]: value } })}
            />
          `)}
          <${BoardChoice} key=${game.id} game=${game} form=${form} onChange=${change} />
        </details>
        <${Failure} failure=${failure} />
        <div class="row">
          <button class="primary">Start the game</button>
          <${OpenButton} onFile=${(file) => host.open(file)}>Open a record<//>
        </div>
      </form>
    </main>
  `;
}

function Setting({ setting: { label, values }, value, onChange }) {
  return html`
    <label class="setting">
      <span>${label}</span>
      <select value=${`${value}`} onChange=${(e) => onChange(values[e.target.selectedIndex][0])}>
        ${values.map(([each, words]) => html`<option value=${`${each}`}>${words}</option>`)}
      </select>
    </label>
  `;
}

function BoardChoice({ game, form, onChange }) {
  const [error, setError] = useState(null);
  const open = async (file) => {
    try {
      const custom = await readJson(file);
      if (!custom || typeof custom !== "object") throw new Error("The file is not a board.");
      onChange({ custom });
      setError(null);
    } catch (failed) {
      setError({ error: failed });
    }
  };
  const values = game.boards.map((id) => [id, capital(id)]);
  const { name } = form.custom ?? {};
  if (form.custom) values.push(["", typeof name === "string" ? name : "Your board"]);
  return html`
    <${Setting}
      setting=${{ label: "Board", values }} value=${form.custom ? "" : form.board ?? game.boards[0]}
      onChange=${(board) => board && onChange({ board, custom: undefined })}
    />
    <${OpenButton} onFile=${open}>Open a board file<//>
    <${Failure} failure=${error} />
  `;
}
