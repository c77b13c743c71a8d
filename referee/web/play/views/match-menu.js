// What the menu has in a match: the links, proposals, standing orders, another device, and resigning.

import { html, useRef, useState } from "../../common/ui.js";
import { goTo } from "../address.js";
import { moduleOf } from "../games/module.js";
import { isolated, t } from "../words/index.js";
import { useAction } from "./answer.js";
import { Failure } from "./notices.js";
import { Propose } from "./proposals.js";
import { OtherDevice } from "./seat-links.js";

export function MatchMenu({ session, home, onClose }) {
  const { game, mine } = session.state;
  const playing = game.outcome ? [] : session.voters;
  const named = (words, { player }) => (mine.length > 1 ? `${words}: ${isolated(player)}` : words);
  return html`
    <button onClick=${() => goTo({ ...home, invites: "" })}>${t("players_and_links")}</button>
    ${!game.outcome && html`<${Propose} session=${session} onDone=${onClose} />`}
    ${playing.map((seat) => html`
      <details key="orders ${seat.player}" onToggle=${() => session.refresh()}>
        <summary>${named(t("orders"), seat)}</summary>
        <${Orders} session=${session} seat=${seat} />
      </details>
    `)}
    ${!game.outcome && mine.map((seat) => html`
      <details key="device ${seat.player}" class="stacked">
        <summary>${named(t("other_device"), seat)}</summary>
        <${OtherDevice} session=${session} home=${home} seat=${seat} />
      </details>
    `)}
    ${playing.map((seat) => html`
      <details key="resign ${seat.player}">
        <summary>${named(t("resign"), seat)}</summary>
        <${Resign} session=${session} seat=${seat} onDone=${onClose} />
      </details>
    `)}
  `;
}

/** Ticks show at once, and are sent one after the other, since each request replaces all orders. */
function Orders({ session, seat }) {
  const { game } = session.state;
  const { Orders: OwnOrders } = moduleOf(game.record.game);
  const [ticks, setTicks] = useState([]);
  const [failure, setFailure] = useState(null);
  const sending = useRef(Promise.resolve());
  const orders = ticks.reduce((sofar, tick) => ({ ...sofar, ...tick(sofar) }), seat.orders);
  const change = (tick) => {
    setTicks((old) => [...old, tick]);
    setFailure(null);
    sending.current = sending.current
      .then(() => session.order(seat, tick))
      .catch((error) => setFailure({ error }))
      .then(() => setTicks((old) => old.filter((each) => each !== tick)));
  };
  return html`
    <p class="muted">${t("orders_note")}</p>
    <label class="check">
      <input
        type="checkbox" checked=${orders.play_forced}
        onChange=${({ target: { checked } }) => change(() => ({ play_forced: checked }))}
      />
      ${t("play_forced")}
    </label>
    <${OwnOrders} game=${game} orders=${orders} onChange=${change} />
    <${Failure} failure=${failure} />
  `;
}

function Resign({ session, seat, onDone }) {
  const action = useAction();
  return html`
    <p>${t("resign_note")}</p>
    <button class="danger" onClick=${() => action.run(() => session.resign(seat).then(onDone))}>
      ${t("resign_yes")}
    </button>
    <${Failure} failure=${action.failure} />
  `;
}
