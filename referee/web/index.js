import { Language, whenLanguageChanges } from "./common/language.js";
import { html, render } from "./common/ui.js";
import { MyMatches } from "./play/my-matches.js";
import { MatchList } from "./play/views/match-list.js";

const matches = new MyMatches();

function draw() {
  render(html`<${Language} />`, document.getElementById("language"));
  render(html`<${MatchList} store=${matches} />`, document.getElementById("matches"));
}

whenLanguageChanges(draw);
draw();
matches.open();
