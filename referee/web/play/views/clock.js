import { refereeNow } from "../../common/api.js";
import { html, useLayoutEffect, useState } from "../../common/ui.js";
import { t } from "../words/index.js";

const UNITS = [[86_400, "n_days"], [3600, "n_hours"], [60, "n_minutes"], [1, "n_seconds"]];
const URGENT_SECONDS = 15;

/** In the largest unit that tells it exactly. */
export function spanOf(seconds) {
  const [unit, words] = UNITS.find(([each]) => seconds % each === 0);
  return t(words, { n: seconds / unit });
}

function dialOf(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return t("days_hours", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours > 0) return t("hours_minutes", { hours, minutes: minutes % 60 });
  return `${minutes}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** The time left until the `deadline`. Without one it stands still, at the `whole` time. */
export function Clock({ deadline, whole = Infinity }) {
  const [, tick] = useState();
  useLayoutEffect(() => {
    const timer = deadline && setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, [deadline]);
  const toGo = deadline ? Math.ceil((Date.parse(deadline) - refereeNow()) / 1000) : whole;
  const left = Math.max(0, Math.min(toGo, whole));
  const mood = !deadline ? "muted" : left <= URGENT_SECONDS ? "danger" : "";
  return html`
    <span class="clock ${mood}" role="timer" title=${t("time_left")}>${dialOf(left)}</span>
  `;
}
