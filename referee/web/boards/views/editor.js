// One board: the stage, and beside it the panels that work on it.

import { Language, language } from "../../common/language.js";
import { isSaved, SaveReminder } from "../../common/safekeeping.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../../common/ui.js";
import { useUndoKeys } from "../../common/undo-keys.js";
import { useFindings } from "../findings.js";
import { usePhoto } from "../photos.js";
import { fittingHand, toolHand } from "../stage/hands.js";
import { Stage } from "../stage/stage.js";
import { t } from "../words/index.js";
import { BoardPanel } from "./board-panel.js";
import { Checks, Verdict } from "./checks.js";
import { Credit } from "./credit.js";
import { DrawPanel, Tools } from "./draw-panel.js";
import { PhotoPanel } from "./photo-panel.js";
import { TopBar } from "./top-bar.js";

const TABS = ["photo", "draw", "board"];

/** State that outlasts a reload, in this tab's entry of the browser's history. */
function useLasting(name, first) {
  const [value, setValue] = useState(history.state?.[name] ?? first);
  useLayoutEffect(() => history.replaceState({ ...history.state, [name]: value }, ""), [value]);
  return [value, setValue];
}

export function Editor({ desk }) {
  const { game, draft } = desk;
  const isBlank = game.points(draft).length === 0;
  const firstTool = game.tools[isBlank ? 1 : 0];
  const [tab, setTab] = useLasting("tab", isBlank ? "photo" : "draw");
  const [toolId, setToolId] = useLasting("tool", firstTool.id);
  const tool = game.tools.find(({ id }) => id === toolId) ?? firstTool;
  const [brush, setBrush] = useLasting("brush", game.brush);
  // What the last deed led to: `selected`, a `notice`, a spot that is `sought`, or `naming`.
  const [outcome, setOutcome] = useState({});
  const address = usePhoto(desk.id, draft.photo);
  const check = useFindings(game, draft);
  const [page, panel, checksHeading] = [useRef(), useRef(), useRef()];

  const show = (next) => setOutcome({ ...next, board: desk.draft.board });
  const hush = () => setOutcome(({ selected, board }) => ({ selected, board }));

  /** `by` is what did it on the stage: a mouse, a pen, a touch or the keyboard. */
  function act({ changes, selected, notice, isNew }, by) {
    if (changes) desk.change(changes);
    // On a touch screen the keyboard would cover the photo, where the name is to be read.
    show({ selected, notice, naming: isNew && by !== "touch" });
    if (by && !fitting && (changes || selected)) {
      setTab("draw");
      setToolId(inHand.id);
    }
  }

  function travel(way) {
    desk[way]();
    hush();
  }

  function seek(spot) {
    show({ sought: spot, selected: spot.selected });
    setTab("draw");
  }

  function showChecks(notice) {
    show({ notice });
    checksHeading.current.scrollIntoView({ block: "start" });
    checksHeading.current.focus({ preventScroll: true });
  }

  const choose = (set) => (choice) => {
    set(choice);
    show({});
    panel.current.scrollTo(0, 0);
  };

  /** From the details of a place, back to the board for the next one. */
  function leaveField({ key, target }) {
    if (!["Enter", "Escape"].includes(key) || !target.matches(".inspector input[type=text]"))
      return;
    page.current.querySelector(".frame").focus({ preventScroll: true });
  }

  useUndoKeys(() => travel("undo"), () => travel("redo"));
  useLayoutEffect(hush, [language()]);
  useLayoutEffect(() => {
    if (outcome.selected) panel.current.scrollTo(0, 0);
    if (outcome.naming) page.current.querySelector(".inspector input")?.focus();
  }, [outcome]);

  // An index is of no use once undo, or another tab, has made its list longer or shorter.
  const { list } = outcome.selected ?? {};
  const holds = list && outcome.board[list].length === draft.board[list].length;
  const selected = holds ? outcome.selected : null;

  const fitting = tab === "photo" && Boolean(draft.photo);
  // A tool that is not in sight must not surprise.
  const inHand = tab === "draw" ? tool : firstTool;
  const hand = useMemo(
    () => (fitting ? fittingHand(draft) : toolHand(game, draft, inHand, brush)),
    [fitting, draft, inHand, brush],
  );
  const isOnlyHere = !isBlank && !isSaved(draft.board);
  const edit = (board, run) => desk.change({ board }, run);
  const { printed, faults, findings } = check;
  const work = { draft, tool, brush, setBrush, selected, printed, faults, edit, act };

  return html`
    <div class="editor" ref=${page}>
      <${TopBar} desk=${desk} check=${check} travel=${travel} onHindered=${showChecks} />
      <main>
        <${Stage} game=${game} draft=${draft} address=${address} fitting=${fitting} hand=${hand}
          act=${act} onNudge=${(grid, run) => desk.change({ grid }, run)} findings=${findings}
          selected=${selected} sought=${outcome.sought} notice=${outcome.notice}>
          <${Verdict} check=${check} onClick=${() => showChecks()} />
        <//>
        <div class="side">
          <nav class="tabs" aria-label=${t("steps")}>
            ${TABS.map((one) => html`
              <button aria-current=${one === tab && "step"} onClick=${() => choose(setTab)(one)}>
                ${t(`tab.${one}`)}
              </button>
            `)}
          </nav>
          ${tab === "draw" && html`
            <${Tools} tools=${game.tools} tool=${tool} onChoose=${choose(setToolId)} />
          `}
          <div class="panel" ref=${panel} onKeyDown=${leaveField}>
            <div class="work">
              ${tab === "photo" && html`
                <${PhotoPanel} desk=${desk} address=${address} act=${act}
                  onDone=${() => choose(setTab)("draw")} />
              `}
              ${tab === "draw" && html`
                <${DrawPanel} game=${game} work=${work} findings=${findings} />
              `}
              ${tab === "board" && html`<${BoardPanel} desk=${desk} work=${work} />`}
            </div>
            <${Checks} desk=${desk} check=${check} onSeek=${seek} heading=${checksHeading} />
            <footer>
              ${isOnlyHere && html`<${SaveReminder}>${t("onlyHere")}<//>`}
              <p class="muted" id="keys">${t("hint.keys")}</p>
              <span class="narrow"><${Language} /></span>
              <${Credit} />
            </footer>
          </div>
        </div>
      </main>
    </div>
  `;
}
