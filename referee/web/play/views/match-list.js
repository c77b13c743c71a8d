// My matches, for the front page.

import { listed } from "../../common/language.js";
import { html, useLayoutEffect, useState } from "../../common/ui.js";
import { linkTo } from "../address.js";
import { useStore } from "../store.js";
import { endingOf, isolated, t, winnersOf } from "../words/index.js";
import { Clock } from "./clock.js";
import { messageOf } from "./notices.js";

const FEW = 5;

export function MatchList({ store }) {
  const { games, error } = useStore(store);
  const [showsAll, setShowsAll] = useState(false);
  const { matches } = store;
  const due = matches.filter(({ your_turn }) => your_turn).length;
  const title = due > 0 ? `● ${t("your_turn")} (${due}) · referee` : "referee";
  useLayoutEffect(() => void (document.title = title), [title]);
  if (matches.length === 0 && !error) return null;

  const shown = showsAll ? matches : matches.slice(0, Math.max(FEW, due));
  const item = (match) => {
    const { match_id, game, players, your_turn, deadline, isHosted } = match;
    const href = linkTo({ game, match: match_id, ...(isHosted && { invites: "" }) });
    return html`
      <li key=${match_id}>
        <a class="card ${your_turn ? "due" : ""}" href=${href}>
          <span>
            <b>${statusOf(match)}</b>${deadline && html`<${Clock} deadline=${deadline} />`}
          </span>
          <span>
            ${games.find(({ id }) => id === game)?.name ?? game}:${" "}
            ${listed(players.map((player) => html`<bdi>${player}</bdi>`))}
          </span>
        </a>
      </li>
    `;
  };
  return html`
    <section aria-label=${t("my_matches")}>
      <h2>${t("my_matches")}</h2>
      ${error && html`<p class="notice warning" role="status">${messageOf(error)}</p>`}
      <ul>${shown.map(item)}</ul>
      ${shown.length < matches.length && html`
        <button onClick=${() => setShowsAll(true)}>
          ${t("all_matches", { n: matches.length })}
        </button>
      `}
    </section>
  `;
}

function statusOf({ your_turn, outcome, to_act, isHosted }) {
  if (isHosted) return t("not_seated");
  if (outcome) return `${endingOf(outcome)} ${winnersOf(outcome)}`;
  return your_turn ? t("your_turn") : t("waiting_for", { name: isolated(to_act) });
}
