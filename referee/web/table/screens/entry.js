// One city, town or merger: a new entry, or the correction of one on the sheet.

import { html, useState } from "../../common/ui.js";
import { warningsAt } from "../answers.js";
import { nameFault } from "../model/names.js";
import { entryBody, scorePath } from "../model/requests.js";
import { HELD, MAX_ENTRIES, newEntry, nextId } from "../model/sheet.js";
import { unfinished } from "../model/unfinished.js";
import { Holdings, Places } from "../parts/counts.js";
import { Discard } from "../parts/left-out.js";
import { LINE_NAMES, LineNames } from "../parts/line-names.js";
import { NameField } from "../parts/name-field.js";
import { Screen, showFault } from "../parts/screen.js";
import { NoResult, Sum } from "../parts/sum.js";
import { go } from "../route.js";
import { edit } from "../store.js";
import { useScore } from "../use-score.js";
import { did, entryOf, playerOf } from "../what.js";
import { t } from "../words/index.js";

export function EntryScreen({ sheet, type, original }) {
  const slot = original?.id ?? type;
  const draft = sheet.drafts[slot] ?? original ?? newEntry(type);
  const position = sheet.entries.indexOf(original) + 1;
  const thing = entryOf({ type, subject: "" }, position);
  const change = (particular, alter) =>
    edit(did("changed", [...thing, particular]), ({ drafts }) => {
      drafts[slot] ??= { ...draft, held: { ...draft.held } };
      alter(drafts[slot]);
    });

  // Such as those of an entry that was undone, which would otherwise slip into the next.
  const isHalfMade = !original && unfinished(sheet).some((each) => each.draft === draft);
  const [wasWaiting, setWasWaiting] = useState(isHalfMade);
  if (wasWaiting && !sheet.drafts[slot]) setWasWaiting(false);

  const body = entryBody(draft, sheet.players);
  const score = useScore(scorePath(sheet.game, type), body && { ...body, options: sheet.options });
  const { answer } = score;
  const payout = answer?.payouts[0];
  const isBlank = Boolean(body?.players.every((player) => player[HELD[type]] === 0));

  const subject = html`
    <${NameField} label=${t(`subject_${type}`)} value=${draft.subject}
      list=${type === "merger" ? LINE_NAMES : null} fault=${nameFault(draft.subject)}
      onChange=${(text) => change(["name"], (edited) => (edited.subject = text))} />
  `;
  const actions = original
    ? html`<${CorrectionActions} draft=${draft} position=${position} />`
    : html`<${NewActions} sheet=${sheet} draft=${draft} isBlank=${isBlank} />`;
  return html`
    <${Screen} title=${t(type)} beside=${subject} score=${score} actions=${actions}>
      ${wasWaiting && html`
        <div class="notice bar warning">
          <p>${t("counts_waiting")}</p>
          <${Discard} draft=${draft} />
        </div>
      `}
      <div class="pair">
        <div class="card">
          ${type !== "city" && html`
            <${Places} text=${draft.places} warnings=${warningsAt(answer, "/places")}
              onChange=${(text) => change(["places"], (edited) => (edited.places = text))} />
          `}
          <${Holdings} title=${t(`held_${type}`)} players=${sheet.players} column=${draft.held}
            payout=${payout} swaps=${answer?.swaps}
            warningsFor=${(seat) => warningsAt(answer, `/players/${seat}/${HELD[type]}`)}
            onChange=${(player, text) =>
              change(playerOf(player), ({ held }) => (held[player.id] = text))} />
        </div>
        <section class="card result" aria-label=${t("result")} aria-live="polite">
          ${isBlank ? html`<p>${t(`ask_${type}`)}</p>` : html`<${Result} score=${score} />`}
        </section>
      </div>
      ${type === "merger" && html`<${LineNames} />`}
    <//>
  `;
}

function Result({ score }) {
  if (!score.answer) return html`<${NoResult} score=${score} />`;
  return html`<${Sum} payout=${score.answer.payouts[0]} withPrizes />`;
}

function NewActions({ sheet, draft, isBlank }) {
  if (sheet.entries.length >= MAX_ENTRIES) {
    return html`<p class="notice warning">${t("sheet_full", { n: MAX_ENTRIES })}</p>`;
  }
  const isUntouched = !sheet.drafts[draft.type];
  const clear = () =>
    edit(did("cleared", entryOf(draft)), ({ drafts }) => delete drafts[draft.type]);
  const add = () => {
    go("sheet");
    edit(did("added", entryOf(draft, sheet.entries.length + 1)), ({ entries, drafts }) => {
      entries.push({ ...draft, id: nextId(entries) });
      delete drafts[draft.type];
    });
  };
  return html`
    <button aria-disabled=${isUntouched} onClick=${() => isUntouched || clear()}>
      ${t("clear")}
    </button>
    <button class="primary" aria-disabled=${isBlank}
      onClick=${() => showFault() || isBlank || add()}>${t("add_entry")}</button>
  `;
}

function CorrectionActions({ draft, position }) {
  const close = (keep) => {
    go("sheet");
    edit(did(keep ? "corrected" : "left", entryOf(draft, position)), ({ entries, drafts }) => {
      if (keep) entries[position - 1] = draft;
      delete drafts[draft.id];
    });
  };
  return html`
    <button onClick=${() => close(false)}>${t("cancel")}</button>
    <button class="primary" onClick=${() => showFault() || close(true)}>${t("save_entry")}</button>
  `;
}
