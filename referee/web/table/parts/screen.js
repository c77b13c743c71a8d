// The frame of every screen: a heading, the content, and a dock within reach of the thumb.

import { createContext, html, useContext, useLayoutEffect, useRef } from "../../common/ui.js";
import { Notices } from "./notices.js";

export const SheetScore = createContext(null);

/** Move to the first field that is marked as wrong. Returns whether there is one. */
export function showFault() {
  const field = document.querySelector("[data-fault]");
  field?.focus();
  return Boolean(field);
}

/** For when the control that had the focus is about to go. */
export const focusHeading = () => document.querySelector("h1").focus({ preventScroll: true });

/** `score` is the screen's own, if it has one. `beside` stands next to the heading. */
export function Screen({ title, beside, actions, score, children }) {
  const sheetScore = useContext(SheetScore);
  const heading = useRef();
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current.focus({ preventScroll: true });
  }, []);
  return html`
    <main aria-busy=${Boolean(score?.pending || sheetScore?.pending)}>
      <div class="content">
        <div class="heading"><h1 tabindex="-1" ref=${heading}>${title}</h1>${beside}</div>
        ${children}
      </div>
      <div class="dock">
        <${Notices} failed=${[score, sheetScore].find((each) => each?.error)}
          onGone=${focusHeading} />
        ${actions && html`<div class="actions">${actions}</div>`}
      </div>
    </main>
  `;
}
