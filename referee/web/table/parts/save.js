// Saving the open sheet as a file, and the reminder to do so.

import { SaveReminder } from "../../common/safekeeping.js";
import { html, useState } from "../../common/ui.js";
import { isInAFile, saveSheet } from "../model/file.js";
import { isReadable } from "../model/requests.js";
import { isEmpty } from "../model/sheet.js";
import { unfinished } from "../model/unfinished.js";
import { currentSheet, state } from "../store.js";
import { listed, t } from "../words/index.js";
import { unfinishedName } from "./left-out.js";
import { reveal } from "./screen.js";

/**
 * With `isReminder`, the button shows only while no file has the sheet.
 * @param {{score: {error: {retryable: boolean} | null}, isReminder?: boolean}} props
 */
export function Save({ score, isReminder = false }) {
  const sheet = currentSheet();
  const [triedOn, setTriedOn] = useState(null); // The outcome holds until the next step.
  // Such a file would lack a count, or would not open again.
  const isFaulty = !isReadable(sheet) || score.error?.retryable === false;
  const save = () => {
    setTriedOn(state.evening);
    if (!isFaulty) saveSheet(sheet);
  };
  const isTried = triedOn === state.evening;
  const isOnlyHere = !isEmpty(sheet) && !isInAFile(sheet);
  const leftOut = unfinished(sheet).map(unfinishedName);
  const savedWithout = t("saved_without", { what: listed(leftOut) });
  return [
    (isOnlyHere || !isReminder) && html`<button onClick=${save}>${t("save_file")}</button>`,
    isTried &&
      isFaulty &&
      html`<p class="notice error" role="alert" ref=${reveal}>${t("cannot_save")}</p>`,
    isTried &&
      !isFaulty &&
      leftOut.length > 0 &&
      html`<p class="notice warning" role="alert" ref=${reveal}>${savedWithout}</p>`,
    isOnlyHere && html`<${SaveReminder}>${t("only_here")}<//>`,
  ];
}
