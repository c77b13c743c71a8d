// A modal dialog. Safari has <dialog> only since 15.4.

import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { t } from "../words/index.js";

const FOCUSABLE = "a[href], button, input, select, summary";

export function Dialog({ title, onClose, children }) {
  const box = useRef();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const isOnTop = () => !box.current.querySelector('[role="dialog"]');
    const onKey = (event) => event.key === "Escape" && isOnTop() && onClose();
    addEventListener("keydown", onKey);
    box.current.focus();
    return () => {
      removeEventListener("keydown", onKey);
      opener?.focus({ preventScroll: true });
    };
  }, []);

  // Tab comes round again, since there is a stop on either side that sends the focus back in.
  const fence = (pick) => {
    const sendBack = () => {
      const inside = [...box.current.querySelectorAll(FOCUSABLE)];
      inside.filter((element) => element.offsetParent)[pick]().focus();
    };
    return html`<span tabindex="0" onFocus=${sendBack}></span>`;
  };
  return html`
    <div class="backdrop" onClick=${(event) => event.target === event.currentTarget && onClose()}>
      ${fence("pop")}
      <div
        class="menu" role="dialog" aria-modal="true" aria-label=${title} tabindex="-1" ref=${box}
      >
        <div class="row">
          <h2>${title}</h2>
          <button class="quiet" onClick=${onClose}>${t("close")}</button>
        </div>
        ${children}
      </div>
      ${fence("shift")}
    </div>
  `;
}
