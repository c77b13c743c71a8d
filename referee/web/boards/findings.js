// The faults and warnings that the referee's `layout` finds in a draft.

import { call } from "../common/api.js";
import { language } from "../common/language.js";
import { useEffect, useState } from "../common/ui.js";
import { without } from "./names.js";

const PAUSE_MS = 120;
const RETRY_MS = 3000;

const stepsOf = (pointer) =>
  pointer
    .split("/")
    .slice(2)
    .map((step) => step.replace(/~1/g, "/").replace(/~0/g, "~"));

async function ask(game, board, signal) {
  const body = { custom_board: board, language: language() };
  try {
    const { warnings } = await call(`/v1/games/${game.id}/layout`, body, { signal });
    return warnings.map((warning) => ({ ...warning, kind: "warning" }));
  } catch (error) {
    if (!error.problem || error.retryable) throw error;
    const errors = error.problem.errors ?? [{ pointer: "", detail: error.problem.detail }];
    return errors.map(({ pointer, detail }) => ({ kind: "fault", pointer, text: detail }));
  }
}

async function check(game, draft, signal) {
  let found = await ask(game, draft.board, signal);
  // A board with faults gets no warnings, and one that is half traced nearly always has some.
  const standIn = found[0]?.kind === "fault" && game.standIn(draft.board);
  if (standIn) found = [...found, ...(await ask(game, standIn, signal)).filter(game.holdsForDraft)];
  return found.map(({ kind, code, pointer, text }) => {
    const steps = stepsOf(pointer);
    return { kind, code, steps, text, spot: game.spotOf(draft, steps, { code, text }) };
  });
}

/**
 * Each of the `findings` is `{kind, code, steps, text, spot}`, where `steps` lead into the board.
 * While `pending` they are those of an earlier draft. `printed` is a board with the printed
 * game's numbers, once it has come.
 */
export function useFindings(game, draft) {
  const [checked, setChecked] = useState({ findings: [] });
  const [printed, setPrinted] = useState(null);
  const [unreachable, setUnreachable] = useState(false);
  const { board } = draft;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let timer = setTimeout(attempt, PAUSE_MS);

    async function attempt() {
      clearTimeout(timer);
      try {
        const bundled = `/v1/games/${game.id}/boards/${game.bundled}`;
        if (!printed) setPrinted(await call(bundled, undefined, { signal }));
        const findings = await check(game, draft, signal);
        if (signal.aborted) return;
        setChecked({ board, findings });
        setUnreachable(false);
      } catch (error) {
        if (signal.aborted) return;
        if (error.status === undefined) throw error;
        setUnreachable(true);
        timer = setTimeout(attempt, Math.max(RETRY_MS, error.retryAfterMs));
      }
    }

    addEventListener("online", attempt, { signal });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [board, language()]);

  const pending = checked.board !== board;
  const findings = pending && unreachable ? [] : checked.findings;
  const faults = findings.filter(({ kind }) => kind === "fault").length;
  return { findings, faults, pending, unreachable: pending && unreachable, printed };
}

/**
 * The steps to what must go to mend a fault that no tool reaches, as in a file that was typed:
 * a field that the editor lacks, a bad entry in a list, or a thing that is nowhere. Else null.
 */
export function strayPart(game, { kind, steps, spot }) {
  const key = steps[steps.length - 1];
  if (kind !== "fault" || key === undefined) return null;
  const fields = [...(steps.length > 1 ? ["id"] : []), "name", "note", ...game.keys];
  if (!fields.includes(key)) return steps;
  return !spot && steps.length > 2 ? steps.slice(0, 2) : null;
}

export function withoutPart(value, [step, ...rest]) {
  if (Array.isArray(value)) {
    const index = Number(step);
    if (rest.length === 0) return without(value, index);
    return value.map((item, at) => (at === index ? withoutPart(item, rest) : item));
  }
  const { [step]: part, ...others } = value;
  return rest.length === 0 ? others : { ...value, [step]: withoutPart(part, rest) };
}
