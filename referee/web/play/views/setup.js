import { readJson } from "../../common/files.js";
import { keptBoards } from "../../common/kept-boards.js";
import { OpenButton } from "../../common/open-button.js";
import { html, useLayoutEffect, useRef, useState } from "../../common/ui.js";
import { address, cameFromHere, goTo, leaveFor, luggage } from "../address.js";
import { moduleOf } from "../games/module.js";
import { keptGame } from "../kept.js";
import { createMatch } from "../match.js";
import { open, start } from "../token-game.js";
import { t } from "../words/index.js";
import { useAction } from "./answer.js";
import { BoardChoice, useBoard } from "./board-choice.js";
import { Failure } from "./notices.js";
import { Page } from "./page.js";
import { faultsOf, namesOf, seatOf, Seats, seatsFor } from "./seats.js";
import { Setting } from "./setting.js";
import { useMatchesAreOff, Where } from "./where.js";

const FIRST_SEATS = [null, "easy", "easy"].map((level) => ({ name: "", level }));

/** Go to the set-up, filled in as this game was. `match` is the referee's, if it is one. */
export function setUpLike({ record, levels }, match) {
  const apart = match && { apart: true, seconds: match.seconds_per_move };
  goTo({ new: "" }, { record: { game: record.game, setup: record.setup }, levels, ...apart });
}

function firstForm(games, like, keptId) {
  const form = { id: games[0].id, seats: FIRST_SEATS, chosen: {}, board: {} };
  const { game, setup } = like?.record ?? {};
  if (games.some(({ id }) => id === game) && Array.isArray(setup?.players)) {
    const { custom_board: custom, board: id } = setup;
    const isBundled = games.find((each) => each.id === game).boards.includes(id);
    Object.assign(form, {
      id: game,
      seats: setup.players.map((name, seat) => ({ name, level: like.levels[seat] ?? null })),
      chosen: moduleOf(game).fromSetup(setup),
      board: custom ? { name: custom.name, custom } : isBundled ? { id } : {},
    });
  }
  if (keptId !== undefined) {
    const kept = keptBoards().find(({ id }) => id === keptId);
    if (games.some(({ id }) => id === kept?.game)) form.id = kept.game;
    form.board = { kept: keptId };
  }
  return { ...form, apart: like?.apart ?? false, seconds: like?.seconds ?? null, title: "" };
}

/** `kept` is the id of a board of the editor's. `lost` says why the last game did not resume. */
export function Setup({ games, screen, kept, lost }) {
  const last = lost ? null : (screen.state.game ?? keptGame());
  const [form, setForm] = useState(() => firstForm(games, luggage() ?? last, kept));
  const [element, action, areOff] = [useRef(), useAction(), useMatchesAreOff()];
  const change = (changes) => {
    action.dismiss();
    setForm((old) => ({ ...old, ...changes }));
  };

  const facts = games.find(({ id }) => id === form.id);
  const module = moduleOf(facts.id);
  const apart = form.apart && !areOff;
  const board = useBoard(facts, form.board);
  const settings = module.settings().filter(({ oneScreen }) => !(apart && oneScreen));
  const valueOf = ({ key, values }) => form.chosen[key] ?? values[0][0];
  const houseRules = settings.filter(({ oneScreen }) => !oneScreen);
  const select = (setting) => html`
    <${Setting}
      key=${setting.key} label=${setting.label} values=${setting.values} value=${valueOf(setting)}
      onChange=${(value) => change({ chosen: { ...form.chosen, [setting.key]: value } })}
    />
  `;
  const seats = seatsFor(facts, form.seats);
  const refused = action.failure?.error.problem?.errors ?? [];
  const isAtNames = refused.length > 0 && refused.every(seatOf);

  const showWhatIsWrong = () => {
    const wrong = element.current.querySelector('[aria-invalid="true"]');
    wrong?.closest("details")?.setAttribute("open", "");
    wrong?.focus();
    return wrong;
  };
  useLayoutEffect(() => void (isAtNames && showWhatIsWrong()), [isAtNames]);
  // What carries over from the last game is shown. Never shut again: a select may have the focus.
  const isOwnBoard = Boolean(board.fields.custom_board || board.failure);
  const isUnusual = isOwnBoard || houseRules.some((rule) => valueOf(rule) !== rule.values[0][0]);
  useLayoutEffect(() => {
    if (isUnusual) element.current.querySelector("details")?.setAttribute("open", "");
  }, [isUnusual]);

  const enter = (game) => {
    screen.enter(game);
    leaveFor({});
  };
  const submit = (event) => {
    event.preventDefault();
    if (showWhatIsWrong()) return;
    const chosen = Object.fromEntries(settings.map((setting) => [setting.key, valueOf(setting)]));
    const setup = { players: namesOf(seats), ...board.fields, ...module.toSetup(chosen) };
    const levels = seats.map(({ level }) => level);
    action.run(async (signal) => {
      if (!apart) return enter(await start(facts.id, setup, levels, signal));
      if (levels.every(Boolean)) throw new Error(t("needs_a_person"));
      const match = await createMatch(facts.id, setup, levels, form, signal);
      const leave = Object.keys(address()).length > 0 ? leaveFor : goTo;
      leave({ game: facts.id, match, invites: "" });
    });
  };
  const openRecord = (file) => action.run(async (signal) => {
    enter(await open(await readJson(file), games.map(({ id }) => id), signal));
  });
  const moveTo = (changes) => {
    // Friends on their own phones are the point of a match, so untouched seats become theirs.
    const isUntouched = changes.apart && form.seats === FIRST_SEATS;
    const people = isUntouched && { seats: FIRST_SEATS.map((seat) => ({ ...seat, level: null })) };
    change({ ...changes, ...people });
  };

  return html`
    <${Page} title=${t("new_game")}>
      <${Failure} failure=${lost && { error: lost }} lead=${t("cannot_resume")} />
      ${(last || cameFromHere()) && html`
        <div class="notice under-way">
          ${last && !apart && html`<p>${t("replaces_game")}</p>`}
          <button onClick=${() => (cameFromHere() ? history.back() : leaveFor({}))}>
            ${t("back_to_game")}
          </button>
        </div>
      `}
      <form onSubmit=${submit} aria-busy=${action.isBusy} ref=${element}>
        <${Games} games=${games} chosen=${facts} onChange=${(id) => change({ id, board: {} })} />
        <${Where}
          apart=${apart} seconds=${form.seconds} title=${form.title} areOff=${areOff}
          onChange=${moveTo}
        />
        ${settings.filter(({ oneScreen }) => oneScreen).map(select)}
        <${Seats}
          seats=${seats} facts=${facts} faults=${faultsOf(seats, refused)}
          onChange=${(changed) => change({ seats: changed })}
        />
        ${(houseRules.length > 0 || facts.boards.length > 0) && html`
          <details class="card">
            <summary>${t("rules_and_board")}</summary>
            ${houseRules.map(select)}
            <${BoardChoice}
              facts=${facts} board=${form.board} kept=${board.kept} failure=${board.failure}
              onChange=${(chosen) => change({ board: chosen })}
            />
          </details>
        `}
        <${Failure} failure=${!isAtNames && action.failure} />
        <div class="row">
          <button class="primary">${t(apart ? "start_match" : "start_game")}</button>
          <${OpenButton} onFile=${openRecord}>${t("open_record")}<//>
        </div>
      </form>
    <//>
  `;
}

function Games({ games, chosen, onChange }) {
  const seats = ({ min_players: min, max_players: max }) =>
    t(min === max ? "for_exactly" : "for_players", { min, max });
  return html`
    <fieldset class="options">
      <legend class="visually-hidden">${t("game")}</legend>
      ${games.map((facts) => html`
        <label class="card ${facts === chosen ? "chosen" : ""}">
          <input
            type="radio" name="game" checked=${facts === chosen}
            onChange=${() => onChange(facts.id)}
          />
          <span>
            <strong>${facts.name}</strong>
            <small>${moduleOf(facts.id).blurb()} ${seats(facts)}</small>
          </span>
        </label>
      `)}
    </fieldset>
  `;
}
