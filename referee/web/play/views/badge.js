import { html, useLayoutEffect, useRef } from "../../common/ui.js";

/** The picture's own sign for `of`, such as ["player", "Ann"], so that page and board agree. */
export function Badge({ picture, of: [kind, id] }) {
  const holder = useRef();
  useLayoutEffect(() => holder.current.replaceChildren(picture?.badge(kind, id) ?? ""), [kind, id]);
  return html`<span class="badge ${kind}" aria-hidden="true" ref=${holder}></span>`;
}

export const PlayerBadge = ({ game, player }) =>
  html`<${Badge} picture=${game.picture} of=${["player", player]} />`;
