import { html } from "../../common/ui.js";
import { Badge } from "../views/badge.js";
import { amount, capital, counted } from "../words.js";

/** A column for each player, and a row for each thing in which a majority pays. */
export function Holdings({ match: { position, board, picture } }) {
  const { players, lines, tracks_left, passengers_left } = position.state;
  const badge = (...of) => html`<${Badge} picture=${picture} of=${of} />`;
  const tokens = (has) => (player) => player.tokens.filter(has).length;
  const row = (heading, count) => html`<${Row} counts=${players.map(count)}>${heading}<//>`;
  const section = (title, rows) => html`
    <tbody hidden=${rows.length === 0}>
      <tr><th scope="rowgroup" colspan=${players.length + 1} class="section">${title}</th></tr>
      ${rows}
    </tbody>
  `;

  const shares = lines.filter((line) => line.status !== "merged").map((line) => {
    const { name } = board.lines.find(({ id }) => id === line.id);
    const pile = line.status === "isolated" ? "isolated" : `pile ${line.pile}`;
    const heading = html`
      ${badge("line", line.id)}
      <span><bdi>${name}</bdi><small>${counted(line.places.length, "place")}, ${pile}</small></span>
    `;
    return row(heading, (player) => player.shares[line.id]);
  });
  const goods = picture.ids("good").map((good) => {
    return row([badge("good", good), capital(good)], tokens((token) => token.good === good));
  });
  const held = new Set(players.flatMap((player) => player.tokens.map((token) => token.city)));
  const reached = new Set(lines.flatMap((line) => line.places));
  const cities = board.places.filter(({ id }) => held.has(id)).map(({ id, name }) => {
    const note = !reached.has(id) && html` <small class="inline">no line yet</small>`;
    return row(html`<span><bdi>${name}</bdi>${note}</span>`, tokens((token) => token.city === id));
  });

  return html`
    <p class="muted">
      ${counted(tracks_left, "track tile")} and ${counted(passengers_left, "passenger")} left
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
      ${section("Shares", shares)}
      ${section("Goods and pieces", [
        ...goods,
        row("Passengers", (player) => player.passengers),
        row("Stations built", (player) => player.stations.length),
      ])}
      ${section("Tokens by city", cities)}
    </table>
  `;
}

function Row({ counts, children }) {
  const most = Math.max(...counts);
  const kind = (count) => (count === 0 ? "none" : count === most ? "most" : null);
  return html`
    <tr>
      <th scope="row"><div>${children}</div></th>
      ${counts.map((count) => html`<td class=${kind(count)}>${amount(count)}</td>`)}
    </tr>
  `;
}
