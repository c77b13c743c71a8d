import { call } from "../../../common/api.js";
import { listed } from "../../../common/language.js";
import { html } from "../../../common/ui.js";
import { laidOut } from "../../geometry/grid.js";
import { changedAt, idsOf } from "../../names.js";
import { Checkbox, IdField, NumberField } from "../../views/fields.js";
import { t } from "../../words/index.js";
import {
  claimsRound,
  isStart,
  otherIds,
  split,
  withFieldId,
  withoutClaims,
  withoutFields,
  withStart,
} from "./edits.js";
import { gridFor } from "./ground.js";
import { closeRing, LEAST_RING } from "./tools.js";

const MOST_NUGGETS = 999;
const MOST_STONES = 30;

export const teamSize = (board) => board.team_size ?? 12;

/** The worths of the printed game's claims, the least first: `{nuggets, whole_team}`. */
export function worthsOf(printed) {
  const worths = printed.claims.map(({ nuggets, whole_team }) => [
    nuggets,
    { nuggets, whole_team },
  ]);
  return [...new Map(worths).values()].sort((one, other) => one.nuggets - other.nuggets);
}

const Worth = ({ worth, printed, onChange }) => html`
  <div class="row worths">
    ${printed && worthsOf(printed).map((one) => html`
      <button aria-pressed=${one.nuggets === worth.nuggets}
        aria-label=${t("nuggetCount", { n: one.nuggets })} onClick=${() => onChange(one)}>
        ${one.nuggets}
      </button>
    `)}
  </div>
  <${NumberField} label=${t("nuggets")} value=${worth.nuggets} least=${0} most=${MOST_NUGGETS}
    onChange=${(nuggets, run) => onChange({ nuggets }, run)} />
  <${Checkbox} label=${t("wholeTeam")} value=${worth.whole_team}
    onChange=${(whole_team) => onChange({ whole_team })} />
`;

export function Options({ tool, draft, brush, setBrush, printed, act }) {
  const onChange = (changes) => setBrush({ ...brush, ...changes });
  const { length } = draft.sketch;
  return html`
    ${length > 0 && html`
      <div class="row">
        <button class="primary" disabled=${length < LEAST_RING}
          onClick=${() => act(closeRing(draft, brush))}>${t("closeRing", { n: length })}</button>
        <button onClick=${() => act({ changes: { sketch: [] } })}>${t("cancel")}</button>
      </div>
    `}
    ${tool.id === "claim" && html`
      <${Worth} worth=${brush} printed=${printed} onChange=${onChange} />
    `}
  `;
}

function Remove({ id, board, act }) {
  const remove = () => act({ changes: { board: board() }, notice: t("removed", { names: id }) });
  return html`<button class="danger" onClick=${remove}>${t("remove")}</button>`;
}

function Claim({ draft: { board }, selected: { index }, printed, edit, act }) {
  const claim = board.claims[index];
  const set = (changes, run) =>
    edit({ ...board, claims: changedAt(board.claims, index, changes) }, run);
  return html`
    <p class="muted">${t("ringSize", { n: claim.ring.length })}</p>
    <${Worth} worth=${claim} printed=${printed} onChange=${set} />
    <div class="row ends">
      <${IdField} label=${t("id")} value=${claim.id} taken=${otherIds(board.claims, index)}
        onChange=${(id, run) => set({ id }, run)} />
      <${Remove} id=${claim.id} board=${() => withoutClaims(board, [claim])} act=${act} />
    </div>
  `;
}

function Field({ draft, selected: { index }, edit, act }) {
  const { board } = draft;
  const { id } = board.fields[index];
  const claims = idsOf(claimsRound(board, id));
  return html`
    ${claims.length > 0 && html`
      <p class="muted">${t("inRings", { n: claims.length, claims: listed(claims).join("") })}</p>
    `}
    <${Checkbox} label=${t("startField")} value=${isStart(board, id)}
      onChange=${(wanted) => edit(withStart(board, id, wanted))} />
    ${claims.length > 1 && html`
      <button onClick=${() => edit(split(draft, index))}>${t("split")}</button>
    `}
    <div class="row ends">
      <${IdField} label=${t("id")} value=${id} taken=${otherIds(board.fields, index)}
        onChange=${(next, run) => edit(withFieldId(board, index, next), run)} />
      <${Remove} id=${id} board=${() => withoutFields(board, [id])} act=${act} />
    </div>
  `;
}

export const Inspector = (props) =>
  html`<${props.selected.list === "claims" ? Claim : Field} ...${props} />`;

/** For a typed board whose fields lie on a heap: each goes to where the picture draws it. */
async function spreadOut({ board, photo }) {
  const { spots } = await call("/v1/games/gold-am-yukon/layout", { custom_board: board });
  const drawn = spots.filter((spot) => spot.kind === "field");
  const fields = board.fields.map((field, at) => ({ ...field, x: drawn[at].x, y: drawn[at].y }));
  const next = { ...board, fields };
  return { board: next, grid: laidOut(gridFor(next), photo), sketch: [] };
}

export function Settings({ draft, edit, act, faults }) {
  const { board } = draft;
  const spread = () =>
    spreadOut(draft).then(
      (changes) => act({ changes }),
      () => act({ notice: t("unreachable") }),
    );
  return html`
    <${NumberField} label=${t("teamSize")} value=${teamSize(board)} least=${1} most=${MOST_STONES}
      onChange=${(team_size, run) => edit({ ...board, team_size }, run)} />
    ${!draft.photo && html`
      <button disabled=${faults > 0} onClick=${spread}>${t("spreadOut")}</button>
    `}
  `;
}
