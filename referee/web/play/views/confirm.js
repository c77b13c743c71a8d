import { html, useLayoutEffect, useRef, useState } from "../../common/ui.js";
import { t } from "../words/index.js";
import { reveal } from "./notices.js";

/**
 * A button that asks first. The question takes its place, so a double tap cannot answer it.
 * @param {{children: unknown, question: string, yes: string, onYes: () => void}} props
 */
export function Confirm({ children, question, yes, onYes }) {
  const [isAsking, setAsking] = useState(null);
  const shown = useRef();
  useLayoutEffect(() => {
    if (isAsking === null) return;
    shown.current.focus({ preventScroll: true });
    reveal(shown);
  }, [isAsking]);
  if (!isAsking) {
    return html`<button ref=${shown} onClick=${() => setAsking(true)}>${children}</button>`;
  }
  const agree = () => {
    setAsking(false);
    onYes();
  };
  return html`
    <div
      class="notice warning confirm" role="alertdialog" aria-label=${question} tabindex="-1"
      ref=${shown}
    >
      <p>${question}</p>
      <div class="row">
        <button onClick=${() => setAsking(false)}>${t("cancel")}</button>
        <button class="primary" onClick=${agree}>${yes}</button>
      </div>
    </div>
  `;
}
