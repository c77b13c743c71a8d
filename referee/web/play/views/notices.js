import { html, useEffect, useRef } from "../../common/ui.js";

const FAULTS_SHOWN = 5;

export function Failure({ failure }) {
  const notice = useRef();
  useEffect(() => void notice.current?.scrollIntoView({ block: "nearest" }), [failure]);
  if (!failure) return null;
  const { message, problem } = failure.error;
  const faults = problem?.errors?.slice(0, FAULTS_SHOWN) ?? [];
  const rule = problem?.rule && ` (${problem.rule}, at move ${problem.move_index + 1})`;
  return html`
    <div class="notice error failure" role="alert" ref=${notice}>
      <p>${faults.length > 1 ? "The referee does not accept this:" : message}${rule}</p>
      ${faults.length > 1 && html`
        <ul>${faults.map(({ pointer, detail }) => html`<li>${pointer}: ${detail}</li>`)}</ul>
      `}
      ${failure.retry && html`<button type="button" onClick=${failure.retry}>Try again</button>`}
    </div>
  `;
}

export function Outdated({ host }) {
  return html`
    <div class="notice warning failure" role="alert">
      <p>Play has gone on in another tab.</p>
      <button onClick=${() => host.load()}>Continue here</button>
    </div>
  `;
}

export function Opening({ host, failure, outdated, task }) {
  return html`
    <main class="setup">
      <h1>Play</h1>
      ${task && html`<p role="status" class="muted">Setting the table…</p>`}
      <${Failure} failure=${failure} />
      ${outdated && html`<${Outdated} host=${host} />`}
    </main>
  `;
}
