// Seating the players: for a new sheet, or to change those of the present one.

import { Language } from "../../common/language.js";
import { html, useRef, useState } from "../../common/ui.js";
import { nameFaults } from "../model/names.js";
import {
  DEFAULT_OPTIONS, GAME_NAMES, hasCountsOf, isEmpty, MAX_PLAYERS, newSheet, nextId, reseat, ROCKET,
} from "../model/sheet.js";
import { filledIn, translatedPlayers } from "../model/unnamed.js";
import { OfflineNote } from "../offline/notices.js";
import { Edition } from "../parts/edition.js";
import { Icon } from "../parts/icon.js";
import { Leavers } from "../parts/leavers.js";
import { NameField } from "../parts/name-field.js";
import { OpenSheet } from "../parts/open-sheet.js";
import { changedOptions, Options } from "../parts/options.js";
import { focusHeading, Screen, showFault, useNextDraw } from "../parts/screen.js";
import { go } from "../route.js";
import { edit, setSeating, startSheet, state } from "../store.js";
import { did, playerOf, worded } from "../what.js";
import { t } from "../words/index.js";

const FOUR_BLANKS = [1, 2, 3, 4].map((id) => ({ id, name: "" }));

/** The rows, each with a name. */
function named(rows) {
  const names = filledIn(rows.map(({ name }) => name), "player_number", (at) => at + 1);
  return rows.map(({ id }, at) => ({ id, name: names[at] }));
}

function useForm(sheet, isNew) {
  // A form may have been left in another language. Later changes are typing, which must stand.
  const [left] = useState(state.seating);
  const { seating } = state;
  if (seating?.isNew === isNew) {
    return seating === left ? { ...left, players: translatedPlayers(left.players) } : seating;
  }
  const { game = ROCKET, players = FOUR_BLANKS, inThousands = false } = sheet ?? {};
  return { isNew, game, players, inThousands };
}

export function PlayersScreen({ sheet, score, isNew = false }) {
  const form = useForm(sheet, isNew);
  const [removed, setRemoved] = useState([]); // [{row, name, at}], to be put back.
  const change = (changes) => setSeating({ ...form, ...changes });
  const remove = (at) => {
    focusHeading();
    setRemoved([...removed, { row: form.players[at], name: named(form.players)[at].name, at }]);
    change({ players: form.players.filter((_, index) => index !== at) });
  };
  const last = removed[removed.length - 1];
  const putBack = () => {
    if (removed.length === 1) focusHeading();
    setRemoved(removed.slice(0, -1));
    const { players } = form;
    change({ players: [...players.slice(0, last.at), last.row, ...players.slice(last.at)] });
  };
  const cancel = () => {
    go("more");
    setSeating(null);
  };

  const stays = ({ id }) => form.players.some((row) => row.id === id);
  const leavers = isNew ? [] : sheet.players.filter((player) => !stays(player));
  const losesCounts = leavers.some((player) => hasCountsOf(sheet, player));
  const notices = html`
    <div role="status" class="news">
      ${last && html`
        <div class="notice bar">
          <p>${worded(did("removed", [playerOf(last)]))}</p>
          ${form.players.length < MAX_PLAYERS && html`
            <button class="quiet" data-once="undo" onClick=${putBack}>${t("undo")}</button>
          `}
        </div>
      `}
    </div>
    ${losesCounts && html`<${Leavers} sheet=${sheet} score=${score} leavers=${leavers} />`}
  `;
  const options = form.options ?? sheet?.options ?? DEFAULT_OPTIONS;
  const rules = isNew && form.game === ROCKET && html`
    <${Options} options=${options} thousands=${form.inThousands}
      set=${(name, value) => change({ options: { ...options, [name]: value } })} />
  `;
  // Rules that are not as printed come first, where they cannot be missed.
  const [rulesFirst] = useState(changedOptions(options).length > 0);
  const submit = () => showFault() || (isNew ? start(form, options) : save(form, leavers));
  const actions = html`
    ${sheet && html`<button onClick=${cancel}>${t("cancel")}</button>`}
    <button class="primary" onClick=${submit}>
      ${t(isNew ? "start" : losesCounts ? "remove_and_save" : "save_players")}
    </button>
  `;
  const title = isNew ? (sheet ? "new_sheet" : "title") : "change_players";
  const taken = [...(sheet?.players ?? []), ...removed.map(({ row }) => row)];
  return html`
    <${Screen} title=${t(title)} beside=${!sheet && html`<${Language} />`} actions=${actions}
      formNotices=${notices}>
      ${isNew && sheet && !isEmpty(sheet) && html`<p class="notice">${t("shelves_sheet")}</p>`}
      ${isNew && html`<${Games} chosen=${form.game} onChange=${(game) => change({ game })} />`}
      ${rulesFirst && rules}
      <${Names} players=${form.players} taken=${taken} hinted=${isNew} onRemove=${remove}
        onChange=${(players) => change({ players })} />
      ${isNew && form.game === ROCKET && html`
        <${Edition} inThousands=${form.inThousands}
          onChange=${(inThousands) => change({ inThousands })} />
      `}
      ${!rulesFirst && rules}
      ${!sheet && html`
        <${OpenSheet} />
        <${OfflineNote} />
        <p class="muted hint">${t("credit")}</p>
      `}
    <//>
  `;
}

function start({ game, players: rows, inThousands }, options) {
  const given = rows.filter(({ name }) => name.trim());
  const players = named(given.length ? given : rows);
  go("sheet");
  startSheet(newSheet(game, players, { options, inThousands }));
}

/** Only × takes a player away. One whose name is wiped keeps the seat, under a number. */
function save({ players }, leavers) {
  const what = leavers.length
    ? did("unseated", leavers.map(playerOf))
    : did("changed", [["players"]]);
  go("sheet");
  setSeating(null);
  edit(what, (sheet) => reseat(sheet, named(players)));
}

const Games = ({ chosen, onChange }) => html`
  <fieldset class="games">
    <legend>${t("game")}</legend>
    ${Object.entries(GAME_NAMES).map(([game, name]) => html`
      <label class="choice card">
        <input type="radio" name="game" checked=${game === chosen}
          onChange=${() => onChange(game)} />
        ${name}
      </label>
    `)}
  </fieldset>
`;

/** A new row takes no id of the `taken` players, or it would inherit their counts. */
function Names({ players, taken, hinted, onChange, onRemove }) {
  const faults = nameFaults(players.map((player) => player.name));
  const names = named(players).map(({ name }) => name);
  const list = useRef();
  const onceAdded = useNextDraw(() => [...list.current.querySelectorAll("input")].pop().focus());

  const row = (player, at) => {
    const rename = (name) => players.map((each) => (each === player ? { ...each, name } : each));
    return html`
      <${NameField} key=${player.id} label=${t("player_number", { n: at + 1 })} value=${player.name}
        placeholder=${names[at]} fault=${faults[at]} onChange=${(name) => onChange(rename(name))}>
        <button class="quiet" data-once="remove" disabled=${players.length === 1}
          aria-label=${t("remove_what", { what: names[at] })} onClick=${() => onRemove(at)}>
          <${Icon} name="cross" />
        </button>
      <//>
    `;
  };
  const add = () => {
    onChange([...players, { id: nextId([...players, ...taken]), name: "" }]);
    onceAdded();
  };
  return html`
    <fieldset class="stack" ref=${list}>
      <legend>${t("players")}</legend>
      ${players.map(row)}
      ${players.length < MAX_PLAYERS && html`
        <button class="quiet" onClick=${add}><${Icon} name="plus" />${t("add_player")}</button>
      `}
      ${hinted && html`<p class="muted hint">${t("players_hint")}</p>`}
    </fieldset>
  `;
}
