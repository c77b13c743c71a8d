// What the referee finds, and the board's numbers beside the printed game's.

import { html } from "../../common/ui.js";
import { strayPart, withoutPart } from "../findings.js";
import { t } from "../words/index.js";

export const noticeClass = ({ kind }) => `notice ${kind === "fault" ? "error" : "warning"}`;

export function Verdict({ check: { findings, faults, pending, unreachable }, onClick }) {
  const warnings = findings.length - faults;
  let [look, words] = ["sound", t("sound")];
  if (unreachable) [look, words] = ["warning", t("unchecked")];
  else if (faults > 0) [look, words] = ["error", t("faultCount", { n: faults })];
  else if (warnings > 0) [look, words] = ["warning", t("warningCount", { n: warnings })];
  else if (pending) [look, words] = ["", t("checking")];
  return html`
    <button class="verdict notice ${look}" aria-busy=${pending} onClick=${onClick}>${words}</button>
  `;
}

/** What a fault without a spot is about, since "Must be at most 500" says nothing by itself. */
function subjectOf(steps, { game, draft }) {
  // The tools make no other such faults, so this one is in a file that was typed.
  if (!game.lists.includes(String(steps))) return html`<code>${steps.join("/")}</code> `;
  const isLack = draft.board[steps[0]].length < 2; // Its sentence says what is lacking.
  return !isLack && `${t(steps[0])}: `;
}

function Finding({ finding, desk, pending, onSeek }) {
  const { kind, spot, steps, text } = finding;
  const stray = strayPart(desk.game, finding);
  const remove = () => desk.change({ board: withoutPart(desk.draft.board, stray) });
  return html`
    <li class=${noticeClass(finding)}>
      ${spot && html`
        <button class="quiet" disabled=${pending} onClick=${() => onSeek(spot)}>
          <bdi>${spot.label}</bdi>
        </button>
      `}
      <span>${kind === "fault" && !spot && subjectOf(steps, desk)}${text}</span>
      ${stray && html`<button disabled=${pending} onClick=${remove}>${t("remove")}</button>`}
    </li>
  `;
}

function Counts({ game, board, printed }) {
  const wanted = game.counts(printed, printed);
  return html`
    <table class="counts">
      <thead>
        <tr><th>${t("pieces")}</th><th>${t("here")}</th><th>${t("printed")}</th></tr>
      </thead>
      <tbody>
        ${game.counts(board, printed).map(
          ([words, number], at) => html`
          <tr class=${number === wanted[at][1] ? "equal" : "unequal"}>
            <th scope="row">${words}</th><td>${number}</td><td>${wanted[at][1]}</td>
          </tr>
        `)}
      </tbody>
    </table>
  `;
}

export function Checks({ desk, check, onSeek, heading }) {
  const { game, draft } = desk;
  const { findings, pending, unreachable, printed } = check;
  // The table has the totals already, so their sentences come after it.
  const isTotal = ({ code, spot }) => code === "unlike_printed" && !spot;
  const list = (some) =>
    some.length > 0 &&
    html`
    <ul class="findings">
      ${some.map((finding) => html`
        <${Finding} finding=${finding} desk=${desk} pending=${pending} onSeek=${onSeek} />
      `)}
    </ul>
  `;
  return html`
    <section class="checks" aria-labelledby="checks">
      <h2 id="checks" tabindex="-1" ref=${heading}>${t("checks")}</h2>
      <p class="muted">${game.tally(draft.board)}</p>
      ${unreachable && html`<p class="notice warning" role="alert">${t("tryingAgain")}</p>`}
      ${list(findings.filter((finding) => !isTotal(finding)))}
      ${printed && html`<${Counts} game=${game} board=${draft.board} printed=${printed} />`}
      ${list(findings.filter(isTotal))}
    </section>
  `;
}
