import { ApiError } from "../../common/api.js";
import { FileError } from "../../common/files.js";
import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { hasWords, t } from "../words/index.js";

/** Scroll to the element of a ref, if it is there and out of sight. */
export const reveal = (ref) => void ref.current?.scrollIntoView({ block: "nearest" });

/** An error in one sentence of the page's language. */
export function messageOf(error) {
  if (error instanceof FileError) {
    return error.line ? t("file_slip", { line: `${error.line}`, column: `${error.column}` })
      : t(`file_${error.code}`);
  }
  if (!(error instanceof ApiError)) return error.message;
  const { problem } = error;
  if (!problem) return t("unreachable");
  if (hasWords(`problem_${problem.code}`)) return t(`problem_${problem.code}`);
  if (problem.errors) return t("not_accepted");
  if (!problem.rule) return problem.detail;
  return t("refused_at", { detail: problem.detail, rule: problem.rule, n: problem.move_index + 1 });
}

/** A JSON pointer as a person counts: "/custom_board/places/0/hex" is "places › no. 1 › hex". */
function placeOf(pointer) {
  const steps = pointer.replace(/^(\/setup)?(\/custom_board)?/, "").split("/").slice(1);
  const plain = (step) => step.replaceAll("~1", "/").replaceAll("~0", "~");
  const worded = (step) => (/^\d+$/.test(step) ? t("numbered", { n: +step + 1 }) : plain(step));
  return steps.map(worded).join(" › ");
}

/** `lead` goes before the error's own words. */
export function Failure({ failure, lead }) {
  const notice = useRef();
  useLayoutEffect(() => reveal(notice), [failure?.error]);
  if (!failure) return null;
  const faults = failure.error.problem?.errors ?? [];
  return html`
    <div class="notice error failure" role="alert" ref=${notice}>
      <p>${lead && `${lead} `}${messageOf(failure.error)}</p>
      ${faults.length > 0 && html`
        <ul>
          ${faults.map(({ pointer, detail }) => html`
            <li>${placeOf(pointer) && html`<strong>${placeOf(pointer)}: </strong>`}${detail}</li>
          `)}
        </ul>
      `}
      ${failure.retry && html`
        <button type="button" onClick=${failure.retry}>${t("try_again")}</button>
      `}
    </div>
  `;
}

/** Answers to a tap, which are read out and brought into view. */
export function Warnings({ texts }) {
  const last = useRef();
  useLayoutEffect(() => reveal(last), [texts.join()]);
  return html`
    <div role="status">
      ${texts.map((text) => html`<p class="notice warning" ref=${last}>${text}</p>`)}
    </div>
  `;
}

export function Outdated({ session }) {
  return html`
    <div class="notice warning failure" role="alert">
      <p>${t("outdated")}</p>
      <button onClick=${() => session.load()}>${t("continue_here")}</button>
    </div>
  `;
}
