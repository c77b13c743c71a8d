// Shows the shelf of kept boards, or with `#board=ID` the editor.

import { dropDoubleTaps } from "../common/double-tap.js";
import { whenBoardsChange } from "../common/kept-boards.js";
import { whenLanguageChanges } from "../common/language.js";
import { html, render } from "../common/ui.js";
import { Desk } from "./desk.js";
import { shelved } from "./shelf.js";
import { Editor } from "./views/editor.js";
import { Shelf } from "./views/shelf.js";
import { t } from "./words/index.js";

const root = document.getElementById("app");
const wantedId = () => new URLSearchParams(location.hash.slice(1)).get("board");
let desk = null;

function draw() {
  document.title = desk ? `${desk.draft.name} · ${t("title")}` : t("title");
  const page = desk
    ? html`<${Editor} key=${desk.id} desk=${desk} />`
    : html`<${Shelf} missing=${Boolean(wantedId())} />`;
  render(page, root);
}

async function follow() {
  const id = wantedId();
  const opened = id ? await Desk.open(id) : null;
  if (id !== wantedId()) return;
  desk = opened;
  if (desk) desk.onChange = draw;
  draw();
}

function catchUp() {
  if (!desk) draw();
  else if (shelved().some(({ id }) => id === desk.id)) desk.catchUp();
  else follow(); // It has been deleted.
}

dropDoubleTaps();
await follow();
addEventListener("hashchange", follow);
whenLanguageChanges(draw);
whenBoardsChange(catchUp);
// A sleeping tab hears no events.
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
