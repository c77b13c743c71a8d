import { useLayoutEffect, useMemo, useRef, useState } from "../../common/ui.js";

/**
 * The answer to `ask(signal, onProgress)`, which is asked again whenever `inputs` change, and not
 * at all if it is no function. `earlier` is the latest value of all, to show in the meantime.
 */
export function useAnswer(ask, inputs) {
  const [retried, retry] = useState();
  const question = useMemo(() => ({}), [...inputs, Boolean(ask), retried]);
  const [answer, setAnswer] = useState({});
  const earlier = useRef();

  useLayoutEffect(() => {
    if (!ask) return;
    const controller = new AbortController();
    const tell = (news) => controller.signal.aborted || setAnswer({ question, ...news });
    ask(controller.signal, (value) => tell({ value })).then(
      (value) => tell({ value }),
      (error) => tell({ failure: { error, retry: error.retryable && (() => retry({})) } }),
    );
    return () => controller.abort();
  }, [question]);

  const { value, failure } = answer.question === question ? answer : {};
  earlier.current = ask ? (value ?? earlier.current) : undefined;
  return { value, failure, earlier: earlier.current };
}

/** `run(work)` does what a button asks for, once at a time, and keeps its failure. */
export function useAction() {
  const [failure, setFailure] = useState(null);
  const [isBusy, setBusy] = useState(false);
  const [controller, running] = [useMemo(() => new AbortController(), []), useRef(false)];
  useLayoutEffect(() => () => controller.abort(), []);

  async function run(work) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(null);
    try {
      await work(controller.signal);
    } catch (error) {
      setFailure({ error, retry: error.retryable && (() => run(work)) });
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, isBusy, failure, dismiss: () => setFailure(null) };
}
