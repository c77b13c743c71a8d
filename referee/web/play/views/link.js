// A link to pass on: as a QR code, as text, and with buttons to copy or share it.

import { html, useMemo, useRef, useState } from "../../common/ui.js";
import { encode } from "../../vendor/uqr.js";
import { t } from "../words/index.js";

export function Link({ href, label }) {
  const field = useRef();
  const [isCopied, setCopied] = useState(false);
  const copy = () => {
    field.current.select();
    // The newer clipboard needs a secure context, and a home network is none.
    setCopied(document.execCommand("copy"));
  };
  const share = () => navigator.share({ url: href }).catch(() => {}); // It fails on "Cancel".
  return html`
    <div class="link">
      <${QrCode} text=${href} label=${t("qr_code", { link: label })} />
      <input
        type="text" readonly value=${href} aria-label=${label} ref=${field}
        onFocus=${({ target }) => target.select()} onBlur=${() => setCopied(false)}
      />
      <button onClick=${copy} aria-live="polite">${t(isCopied ? "copied" : "copy")}</button>
      ${navigator.share && html`<button onClick=${share}>${t("share")}</button>`}
    </div>
  `;
}

function QrCode({ text, label }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) => {
    return row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""));
  });
  return html`
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
      <rect width=${size} height=${size} /><path d=${squares.join("")} />
    </svg>
  `;
}
