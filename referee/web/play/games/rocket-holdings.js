import { number } from "../../common/language.js";
import { html } from "../../common/ui.js";
import { Badge } from "../views/badge.js";
import { t } from "../words/index.js";
import { lineName } from "./rocket-board.js";

const runningLines = ({ lines }) => lines.filter((line) => line.status !== "merged");

/** Its own, and those of the lines that have merged into it (SR-1.3). */
function railsOf(line, lines) {
  const merged = lines.filter((other) => other.merged_into === line.id);
  const taken = merged.flatMap((other) => railsOf(other, lines));
  return [...line.track, line.locomotive, ...taken];
}

function stationsOn({ lines }, line, { stations }) {
  const rails = railsOf(line, lines);
  return stations.filter((hex) => rails.includes(hex)).length;
}

const isReached = ({ lines }, city) => lines.some(({ places }) => places.includes(city));

/** A column for each player, and a row for each thing in which a majority pays. */
export function Holdings({ game }) {
  const { position, layout, picture, outcome } = game;
  const { state } = position;
  const { players, tracks_left, passengers_left } = state;
  const badge = (...of) => html`<${Badge} picture=${picture} of=${of} />`;
  const tokens = (has) => (player) => player.tokens.filter(has).length;
  const row = (heading, count, pays = true) => html`
    <${Row} counts=${players.map(count)} pays=${pays}>${heading}<//>
  `;
  const section = (title, rows) => html`
    <tbody hidden=${rows.length === 0}>
      <tr><th scope="rowgroup" colspan=${players.length + 1} class="section">${title}</th></tr>
      ${rows}
    </tbody>
  `;
  const isHeld = (count) => players.some((player) => count(player) > 0);

  const running = runningLines(state);
  const shares = running.map((line) => {
    const pile = line.status === "isolated" ? t("isolated") : t("pile", { n: line.pile });
    const heading = html`
      ${badge("line", line.id)}
      <span>
        <bdi>${lineName(game, line.id)}</bdi>
        <small>${t("n_places", { n: line.places.length })}, ${pile}</small>
      </span>
    `;
    return row(heading, (player) => player.shares[line.id] ?? 0);
  });

  const offRails = (player) =>
    running.reduce((rest, line) => rest - stationsOn(state, line, player), player.stations.length);
  const stations = [
    ...running.map((line) => [
      html`${badge("line", line.id)}<bdi>${lineName(game, line.id)}</bdi>`,
      (player) => stationsOn(state, line, player),
    ]),
    [t("on_no_line"), offRails, false],
  ].filter(([, count]) => isHeld(count));

  const counts = ({ city }) => state.options.unconnected_tokens_score || isReached(state, city);
  const goods = (has) => picture.ids("good").map((good) => [
    [badge("good", good), t(good)],
    tokens((token) => token.good === good && has(token)),
  ]);
  const setAside = goods((token) => !counts(token)).filter(([, count]) => isHeld(count));

  const cities = layout.board.places
    .map(({ id, name }) => {
      const note = !isReached(state, id) && html`
        ${" "}<small class="inline">${t("no_line_yet")}</small>
      `;
      return [html`<span><bdi>${name}</bdi>${note}</span>`, tokens((token) => token.city === id)];
    })
    .filter(([, count]) => !outcome && isHeld(count));

  return html`
    <p class="muted">
      ${t("supply_left", {
        tracks: t("n_tracks", { n: tracks_left }),
        passengers: t("n_passengers", { n: passengers_left }),
      })}
    </p>
    <table class="holdings">
      <thead>
        <tr>
          <td></td>
          ${players.map(({ name }) => html`
            <th scope="col" title=${name}>
              ${badge("player", name)}<span class="visually-hidden">${name}</span>
            </th>
          `)}
        </tr>
      </thead>
      ${section(t("shares"), shares)}
      ${section(t("stations"), stations.map((each) => row(...each)))}
      ${section(t("goods_that_count"), [
        ...goods(counts).map((each) => row(...each)),
        row(t("passengers"), (player) => player.passengers),
      ])}
      ${section(
        t(outcome ? "goods_set_aside" : "goods_unreached"),
        setAside.map((each) => row(...each, false)),
      )}
      ${section(t("tokens_by_city"), cities.map((each) => row(...each)))}
    </table>
  `;
}

function Row({ counts, pays, children }) {
  const most = Math.max(...counts);
  const kind = (count) => (count === 0 || !pays ? "none" : count === most ? "most" : null);
  return html`
    <tr>
      <th scope="row"><div>${children}</div></th>
      ${counts.map((count) => html`<td class=${kind(count)}>${number(count)}</td>`)}
    </tr>
  `;
}
