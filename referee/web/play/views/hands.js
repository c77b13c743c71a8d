// Secret hands on a device that several people share: hiding one, and asking for the next.

import { html, useLayoutEffect } from "../../common/ui.js";
import { isolated, t } from "../words/index.js";
import { PlayerBadge } from "./badge.js";
import { Failure, Outdated } from "./notices.js";

/**
 * @typedef {{failure: object | null, offline?: boolean, outdated?: boolean}} Trouble
 * @typedef {object} Session
 * @property {Trouble & {game: {viewer?: string | null}}} state
 * @property {string[]} people
 * @property {string | undefined} awaited
 * @property {(holder: string | null) => void} handTo
 */

/**
 * Back brings a page as it was left, and perhaps to someone else.
 * @param {Session} session
 */
export function useHidingOnLeave(session) {
  useLayoutEffect(() => {
    const hide = () => session.state.game && session.handTo(null);
    addEventListener("pagehide", hide);
    return () => {
      removeEventListener("pagehide", hide);
      hide();
    };
  }, [session]);
}

/**
 * In place of the whole game while another view is on its way, so hiding needs no connection.
 * @param {{session: Session}} props
 */
export function Covered({ session }) {
  const { failure, offline, outdated } = session.state;
  return html`
    <main class="covered">
      <p class="muted" role="status">${t(offline ? "offline" : "opening")}</p>
      <${Failure} failure=${failure} />
      ${outdated && html`<${Outdated} session=${session} />`}
    </main>
  `;
}

/** @param {{session: Session}} props */
export function PassDevice({ session }) {
  const { awaited = "", state } = session;
  const name = isolated(awaited);
  return html`
    <section class="card pass-device" aria-label=${t("pass_device")} data-moves>
      <p class="prompt" tabindex="-1" data-home>
        <${PlayerBadge} game=${state.game} player=${awaited} />
        <span role="status">${t("pass_to", { name })}</span>
      </p>
      <p class="muted">${t("pass_note")}</p>
      <button class="primary" onClick=${() => session.handTo(awaited)}>
        ${t("show_hand", { name })}
      </button>
    </section>
  `;
}

/** @param {{session: Session}} props */
export function HideHand({ session }) {
  const { awaited, people, state } = session;
  if (!state.game.viewer || people.length < 2 || awaited === state.game.viewer) return null;
  return html`
    <button class=${awaited ? "primary" : null} onClick=${() => session.handTo(null)}>
      ${awaited ? t("hide_and_pass", { name: isolated(awaited) }) : t("hide_hand")}
    </button>
  `;
}

/**
 * For the menu: anyone may look at their own hand, also out of turn.
 * @param {{session: Session}} props
 */
export function Hands({ session }) {
  const { viewer } = session.state.game;
  if (viewer === undefined) return null;
  if (viewer) {
    const hide = html`<button onClick=${() => session.handTo(null)}>${t("hide_hand")}</button>`;
    return session.people.length > 1 && hide;
  }
  return session.people.map(
    (player) => html`
      <button key=${player} onClick=${() => session.handTo(player)}>
        ${t("show_hand", { name: isolated(player) })}
      </button>
    `,
  );
}
