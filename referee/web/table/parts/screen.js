// The frame of every screen: a heading, the content, and a dock within reach of the thumb.

import { createContext, html, useContext, useLayoutEffect, useRef } from "../../common/ui.js";
import { Notices } from "./notices.js";
import { News, UndoRedo } from "./undo.js";

export const SheetScore = createContext(null);

/** Move to the first field that is marked as wrong. Returns whether there is one. */
export function showFault() {
  const field = document.querySelector("[data-fault]");
  field?.focus();
  return Boolean(field);
}

/** For when the control that had the focus is about to go. */
export const focusHeading = () => document.querySelector("h1").focus({ preventScroll: true });

/** A `ref` for a notice that must be seen. */
export const reveal = (element) =>
  element && queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));

/** Gives a function that has `action` run once the change that follows is drawn. */
export function useNextDraw(action) {
  const isDue = useRef(false);
  useLayoutEffect(() => {
    if (isDue.current) action();
    isDue.current = false;
  });
  return () => (isDue.current = true);
}

/**
 * `score` is the screen's own, if it has one. `beside` stands next to the heading. A form that is
 * not yet part of the sheet has `formNotices` instead of the sheet's undo and redo.
 */
export function Screen({ title, beside, actions, formNotices, score, children }) {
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
        <${Notices} failed=${[score, sheetScore].find((each) => each?.error)} />
        ${formNotices ?? html`<${News} onGone=${focusHeading} />`}
        <div class="actions">${!formNotices && html`<${UndoRedo} />`}${actions}</div>
      </div>
    </main>
  `;
}
