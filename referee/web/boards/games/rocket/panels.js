import { html } from "../../../common/ui.js";
import { cellsOf } from "../../geometry/lattice.js";
import { changedAt, fold, idsOf, without } from "../../names.js";
import { Choices, IdField, NumberField, TextField } from "../../views/fields.js";
import { t } from "../../words/index.js";
import { Token } from "./drawing.js";
import { enclosed } from "./hexes.js";
import {
  colourOf,
  COLOURS,
  GOODS,
  KINDS,
  lineFrom,
  MOST_TOKENS,
  withKind,
  withLine,
  withLineName,
  withoutPlaces,
  withPlaceId,
  withPlaceName,
} from "./places.js";
import { paint } from "./tools.js";

/** Each part's number on a board that gives none, and the most that a board may have. */
export const SUPPLY = {
  tracks: { usual: 60, most: 500 },
  shares: { usual: 16, most: 99 },
  stations: { usual: 7, most: 20 },
  passengers: { usual: 9, most: 999 },
};

export const supplyOf = (board, part) => board.supply?.[part] ?? SUPPLY[part].usual;

const withSupply = (board, part, count) => ({
  ...board,
  supply: { ...board.supply, [part]: count },
});

export function Options({ tool, draft, act }) {
  if (tool.id !== "paint") return null;
  const inside = enclosed(draft.board);
  return html`
    <div class="row">
      <button disabled=${inside.length === 0} onClick=${() => act(paint(draft, inside))}>
        ${t("fillInside")}
      </button>
      <button onClick=${() => act(paint(draft, cellsOf(draft.grid.frame)))}>
        ${t("fillGrid")}
      </button>
    </div>
  `;
}

const TokenSign = ({ good }) => html`
  <svg class="icon" viewBox="-10 -10 20 20" aria-hidden="true"><${Token} good=${good} /></svg>
`;

const goodName = (good) => (GOODS.includes(fold(good)) ? t(fold(good)) : good);

function Tokens({ tokens, onChange }) {
  const full = tokens.length >= MOST_TOKENS;
  return html`
    <fieldset>
      <legend>${t("tokens")}</legend>
      <div class="goods">
        ${GOODS.map((good) => html`
          <button data-repeats aria-label=${t("addToken", { good: t(good) })} aria-disabled=${full}
            onClick=${() => full || onChange([...tokens, good])}>
            <${TokenSign} good=${good} />+ ${t(good)}
          </button>
        `)}
      </div>
      <div class="row held">
        ${tokens.map((good, at) => html`
          <button aria-label=${t("removeToken", { good: goodName(good) })}
            onClick=${() => onChange(without(tokens, at))}>
            <${TokenSign} good=${good} />×
          </button>
        `)}
      </div>
    </fieldset>
  `;
}

function Line({ board, index, printed, edit }) {
  const line = board.lines[index];
  const set = (changes, run) =>
    edit({ ...board, lines: changedAt(board.lines, index, changes) }, run);
  return html`
    <div class="pair">
      <${TextField} label=${t("lineName")} value=${line.name}
        suggestions=${printed?.lines.map((one) => one.name)}
        onChange=${(name, run) => edit(withLineName(board, index, name, printed), run)} />
      <${IdField} label=${t("lineId")} value=${line.id} taken=${idsOf(without(board.lines, index))}
        onChange=${(id, run) => set({ id }, run)} />
    </div>
    <fieldset>
      <legend>${t("colour")}</legend>
      <div class="swatches">
        ${Object.entries(COLOURS).map(
          ([name, colour]) => html`
          <button aria-label=${t(name)} aria-pressed=${colourOf(line) === colour}
            style=${{ background: colour }} onClick=${() => set({ colour })} />
        `)}
        <label>
          <input type="color" value=${colourOf(line) ?? "#ffffff"}
            onInput=${({ target }) => set({ colour: target.value }, `colour ${index}`)} />
          ${t("otherColour")}
        </label>
      </div>
    </fieldset>
  `;
}

export function Inspector({ draft: { board }, selected: { index }, printed, edit, act }) {
  const place = board.places[index];
  const line = lineFrom(board, place);
  const setTokens = (tokens) =>
    edit({ ...board, places: changedAt(board.places, index, { tokens }) });
  const remove = () =>
    act({
      changes: { board: withoutPlaces(board, [place]) },
      notice: t("removed", { names: place.name }),
    });
  return html`
    <div class="pair">
      <${TextField} label=${t("name")} value=${place.name}
        suggestions=${printed?.places.map((one) => one.name)}
        onChange=${(name, run) => edit(withPlaceName(board, index, name), run)} />
      <${IdField} label=${t("id")} value=${place.id} taken=${idsOf(without(board.places, index))}
        onChange=${(id, run) => edit(withPlaceId(board, index, id), run)} />
    </div>
    ${(place.kind === "city" || place.tokens?.length > 0) && html`
      <${Tokens} tokens=${place.tokens ?? []} onChange=${setTokens} />
    `}
    ${line >= 0 && html`<${Line} board=${board} index=${line} printed=${printed} edit=${edit} />`}
    ${line < 0 && place.kind === "start" && html`
      <button onClick=${() => edit(withLine(board, place))}>${t("addLine")}</button>
    `}
    <div class="row ends">
      <${Choices} label=${t("kind")} value=${place.kind}
        options=${KINDS.map((one) => [one, t(one)])}
        onChange=${(kind) => edit(withKind(board, index, kind))} />
      <button class="danger" onClick=${remove}>${t("remove")}</button>
    </div>
  `;
}

export const Settings = ({ draft: { board }, edit }) => html`
  <h2>${t("supply")}</h2>
  ${Object.entries(SUPPLY).map(
    ([part, { most }]) => html`
    <${NumberField} label=${t(part)} value=${supplyOf(board, part)} least=${0} most=${most}
      onChange=${(count, run) => edit(withSupply(board, part, count), run)} />
  `)}
`;
