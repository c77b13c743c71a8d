// Seating the players: for a new sheet, or to change those of the present one.

import { Language } from "../../common/language.js";
import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { nameFaults } from "../model/names.js";
import {
  GAME_NAMES, hasCounts, MAX_PLAYERS, newSheet, nextId, reseat, ROCKET,
} from "../model/sheet.js";
import { Icon } from "../parts/icon.js";
import { NameField } from "../parts/name-field.js";
import { OpenSheet } from "../parts/open-sheet.js";
import { focusHeading, Screen, showFault } from "../parts/screen.js";
import { go } from "../route.js";
import { edit, editUndoably, replaceSheet, state, update } from "../store.js";
import { t } from "../words/index.js";

const FOUR_BLANKS = [1, 2, 3, 4].map((id) => ({ id, name: "" }));

export function PlayersScreen({ isNew = false }) {
  const { sheet, seating } = state;
  const untouched = { isNew, game: sheet?.game ?? ROCKET, players: sheet?.players ?? FOUR_BLANKS };
  const form = seating?.isNew === isNew ? seating : untouched;
  const change = (changes) => update({ seating: { ...form, ...changes } });
  const cancel = () => {
    update({ seating: null });
    go("more");
  };
  const actions = html`
    ${sheet && html`<button onClick=${cancel}>${t("cancel")}</button>`}
    <button class="primary" onClick=${() => showFault() || seat(form)}>
      ${t(isNew ? "start" : "save_players")}
    </button>
  `;
  const title = isNew ? (sheet ? "new_sheet" : "title") : "change_players";
  return html`
    <${Screen} title=${t(title)} beside=${!sheet && html`<${Language} />`} actions=${actions}>
      ${isNew && sheet && hasCounts(sheet) && html`
        <p class="notice warning">${t("replaces_sheet")}</p>
      `}
      ${isNew && html`<${Games} chosen=${form.game} onChange=${(game) => change({ game })} />`}
      <${Names} players=${form.players} taken=${sheet?.players ?? []} hinted=${isNew}
        onChange=${(players) => change({ players })} />
      ${!sheet && html`<${OpenSheet} />`}
    <//>
  `;
}

function seat({ isNew, game, players: rows }) {
  const named = rows.map(({ id, name }) => ({ id, name: name.trim() })).filter(({ name }) => name);
  const numbered = rows.map(({ id }, at) => ({ id, name: t("player_number", { n: at + 1 }) }));
  const players = named.length ? named : numbered;
  const stays = ({ id }) => players.some((player) => player.id === id);
  if (isNew) replaceSheet("new", newSheet(game, players, state.sheet?.options));
  else if (state.sheet.players.every(stays)) edit((sheet) => reseat(sheet, players));
  else editUndoably("player", (sheet) => reseat(sheet, players));
  update({ seating: null });
  go("sheet");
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
function Names({ players, taken, hinted, onChange }) {
  const faults = nameFaults(players.map((player) => player.name));
  const list = useRef();
  const before = useRef(players.length);
  useLayoutEffect(() => {
    const fields = list.current.querySelectorAll("input");
    if (players.length > before.current) fields[fields.length - 1].focus();
    before.current = players.length;
  }, [players.length]);

  const row = (player, at) => {
    const label = t("player_number", { n: at + 1 });
    const rename = (name) => players.map((each) => (each === player ? { ...each, name } : each));
    const remove = () => {
      focusHeading();
      onChange(players.filter((each) => each !== player));
    };
    return html`
      <${NameField} key=${player.id} label=${label} value=${player.name} fault=${faults[at]}
        onChange=${(name) => onChange(rename(name))}>
        <button class="quiet" disabled=${players.length === 1} onClick=${remove}
          aria-label=${t("remove_what", { what: player.name.trim() || label })}>
          <${Icon} name="cross" />
        </button>
      <//>
    `;
  };
  const add = () => onChange([...players, { id: nextId([...players, ...taken]), name: "" }]);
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
