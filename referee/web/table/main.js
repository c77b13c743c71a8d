import { dropDoubleTaps } from "../common/double-tap.js";
import { whenLanguageChanges } from "../common/language.js";
import { html, render } from "../common/ui.js";
import { App } from "./app.js";
import { prepare } from "./offline/scorer.js";
import { whenStatusChanges } from "./offline/status.js";
import { onChange } from "./store.js";
import { t } from "./words/index.js";

const root = document.getElementById("app");
let queued = false;

// Once for all the changes that one tap makes.
function draw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    document.title = t("title");
    render(html`<${App} />`, root);
  });
}

root.textContent = ""; // What a browser shows that cannot run this.
dropDoubleTaps();
onChange(draw);
addEventListener("hashchange", draw);
whenLanguageChanges(draw);
whenStatusChanges(draw);
draw();
prepare();
