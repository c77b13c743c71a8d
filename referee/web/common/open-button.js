import { html, useRef } from "./ui.js";

/** A button that asks for a file, of JSON by default, and hands the File to `onFile`. */
export function OpenButton({ onFile, accept = ".json,application/json", children, ...props }) {
  const input = useRef();
  const chosen = ({ target }) => {
    const [file] = target.files;
    target.value = ""; // Or choosing the same file again would do nothing.
    if (file) onFile(file);
  };
  return html`
    <button type="button" ...${props} onClick=${() => input.current.click()}>${children}</button>
    <input type="file" accept=${accept} hidden ref=${input} onChange=${chosen} />
  `;
}
