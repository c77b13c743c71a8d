// Gold am Yukon: each player's claims, and the ranking.

import { html, useState } from "../../common/ui.js";
import { namedWarnings, warningsAt } from "../answers.js";
import { COUNT, readNumber } from "../model/numbers.js";
import { claimsOf } from "../model/requests.js";
import { Ranking } from "../parts/ranking.js";
import { Remarks } from "../parts/remarks.js";
import { Save } from "../parts/save.js";
import { Screen, showFault } from "../parts/screen.js";
import { Stepper } from "../parts/stepper.js";
import { NoResult } from "../parts/sum.js";
import { go } from "../route.js";
import { edit } from "../store.js";
import { did, playerOf } from "../what.js";
import { t } from "../words/index.js";

const nuggets = (n) => t("n_nuggets", { n });

/** A list of claims as `[worth, how many]`. */
const tally = (claims) =>
  [...new Set(claims)].map((worth) => [worth, claims.filter((each) => each === worth).length]);

export function ClaimsScreen({ sheet, score }) {
  const actions = html`
    <button class="primary" onClick=${() => showFault() || go("ranking")}>
      ${t("show_ranking")}
    </button>
  `;
  return html`
    <${Screen} title=${t("claims")} actions=${actions}>
      <p>${t("claims_hint")}</p>
      <div class="pair">
        ${sheet.players.map((player, seat) => html`
          <${Owner} key=${player.id} player=${player} seat=${seat} claims=${sheet.claims}
            score=${score} />
        `)}
      </div>
      <${OtherWorth} />
    <//>
  `;
}

function Owner({ player: { id, name }, seat, claims, score: { answer, last } }) {
  const at = `/players/${seat}/claims`;
  // The claims that the answer is about, which is what its pointers count.
  const sent = (answer && last.body.players[seat]?.claims) || [];
  const pointers = (worth) => sent.flatMap((each, n) => (each === worth ? [`${at}/${n}`] : []));
  const change = (worth) => (text) => {
    const what = did("changed", [["claims"], playerOf({ name }), ["worth", worth]]);
    edit(what, (sheet) => (sheet.claims[worth][id] = text));
  };
  const row = (worth) => html`
    <${Stepper} key=${worth} label=${t("worth", { n: worth })}
      name="${name}: ${t("worth", { n: worth })}" text=${claims[worth][id]}
      warnings=${warningsAt(answer, ...pointers(worth))} onChange=${change(worth)} />
  `;
  const sum = tally(sent).map(([worth, n]) => `${n} × ${worth}`).join(" + ");
  return html`
    <div class="card contest">
      <fieldset>
        <legend><bdi>${name}</bdi></legend>
        ${Object.keys(claims).map(Number).map(row)}
      </fieldset>
      <${Remarks} warnings=${warningsAt(answer, at)} />
      <div aria-live="polite">
        ${sum && html`
          <p class="sum scored">${sum} = <b>${nuggets(answer.standings[seat].score)}</b></p>
        `}
      </div>
    </div>
  `;
}

/** For a home-made board. */
function OtherWorth() {
  const [text, setText] = useState("3");
  const { value } = readNumber(text, COUNT);
  const add = () => {
    if (value === undefined) return;
    edit(did("added", [["worth", value]]), ({ claims }) => (claims[value] ??= {}));
  };
  return html`
    <details class="card">
      <summary>${t("other_worth")}</summary>
      <${Stepper} label=${t("nuggets")} name=${t("nuggets")} text=${text} onChange=${setText} />
      <button onClick=${add}>${t("add_worth")}</button>
    </details>
  `;
}

export function ClaimsRankingScreen({ sheet, score }) {
  const { answer } = score;
  const breakdown = (name) => {
    const player = sheet.players.find((each) => each.name === name);
    return tally(player ? claimsOf(sheet.claims, player.id) : []).map(([worth, n]) => ({
      label: t("claims_worth", { n, worth }),
      gain: n * worth,
    }));
  };
  return html`
    <${Screen} title=${t("tab_ranking")}>
      <${Remarks} warnings=${namedWarnings(answer, "/players")} />
      ${answer
        ? html`<${Ranking} answer=${answer} breakdown=${breakdown} unit=${nuggets} />`
        : html`<${NoResult} score=${score} />`}
      <${Save} score=${score} isReminder />
    <//>
  `;
}
