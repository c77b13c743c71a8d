// Each player's score after each move, had the game ended there.

import { number } from "../../common/language.js";
import { html } from "../../common/ui.js";
import { playersOf } from "../story.js";
import { t } from "../words/index.js";

const [WIDTH, HEIGHT] = [320, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [50, 308, 10, 148];
const STYLES = 6; // Lines that the style sheet tells apart, by colour and by dashes.

/** Round numbers, from at most `least` to at least `most`. */
function ticksFor(least, most) {
  const rough = Math.max(most - least, 4) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const [from, to] = [Math.floor(least / step), Math.max(Math.ceil(most / step), 1)];
  return Array.from({ length: to - from + 1 }, (_, index) => (from + index) * step);
}

export function Graph({ game, plies, shown, onPick }) {
  const last = game.position.ply;
  const scores = plies.flatMap((rated) => rated.final_scores);
  const ticks = ticksFor(Math.min(0, ...scores), Math.max(0, ...scores));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const x = (ply) => LEFT + ((RIGHT - LEFT) * ply) / last;
  const y = (score) => BOTTOM - ((BOTTOM - TOP) * (score - low)) / (high - low);
  const line = (seat) => plies.map(({ ply, final_scores }) => `${x(ply)},${y(final_scores[seat])}`);
  const onClick = ({ currentTarget, clientX }) => {
    const box = currentTarget.getBoundingClientRect();
    const part = (((clientX - box.x) * WIDTH) / box.width - LEFT) / (RIGHT - LEFT);
    onPick(Math.round(last * Math.max(0, Math.min(part, 1))));
  };
  const players = playersOf(game);
  return html`
    <figure class="graph">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t("graph")} onClick=${onClick}>
        ${ticks.map((tick) => html`
          <line class="grid" x1=${LEFT} x2=${RIGHT} y1=${y(tick)} y2=${y(tick)} />
          <text x=${LEFT - 5} y=${y(tick) + 4} text-anchor="end">${number(tick)}</text>
        `)}
        <text x=${LEFT} y=${HEIGHT - 6}>${t("graph_start")}</text>
        <text x=${RIGHT} y=${HEIGHT - 6} text-anchor="end">${t("move_number", { n: last })}</text>
        ${shown !== null && html`
          <line class="now" x1=${x(shown)} x2=${x(shown)} y1=${TOP} y2=${BOTTOM} />
        `}
        ${players.map((_, seat) => html`
          <polyline class="seat-${seat % STYLES}" points=${line(seat).join(" ")} />
        `)}
      </svg>
      <figcaption>
        ${players.map((player, seat) => html`
          <span>
            <svg viewBox="0 0 28 8" aria-hidden="true">
              <polyline class="seat-${seat % STYLES}" points="0,4 28,4" />
            </svg>
            <bdi>${player}</bdi>
          </span>
        `)}
        <small>${t("graph")}</small>
      </figcaption>
    </figure>
  `;
}
