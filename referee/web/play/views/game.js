import { html, useLayoutEffect, useMemo, useRef, useState } from "../../common/ui.js";
import { suggest } from "../asking.js";
import { choicesOf, findChoice, marks } from "../choices.js";
import { hasModule, moduleOf } from "../games/module.js";
import { review, verdictOn } from "../review.js";
import { useStore } from "../store.js";
import { isThrow } from "../story.js";
import { t } from "../words/index.js";
import { useAnswer } from "./answer.js";
import { Board } from "./board.js";
import { useCloserLook } from "./closer-look.js";
import { Covered, PassDevice, useHidingOnLeave } from "./hands.js";
import { Header } from "./header.js";
import { Hint } from "./hint.js";
import { Log } from "./log.js";
import { LookingBack, useLookingBack } from "./looking-back.js";
import { MoveList } from "./move-list.js";
import { useTitle } from "./page.js";
import { usePicking } from "./picking.js";
import { FoldedState, PlainState } from "./plain-state.js";
import { Result } from "./result.js";
import { Review } from "./review.js";
import { Scores, Standings } from "./standings.js";
import { useSteadyInput } from "./steady.js";
import { Reasons, Turn } from "./turn.js";

const MOST_LAST_MARKS = 12;

/** `session` is a SharedScreen or a Match. `home` is a match's address. */
export function Game({ facts, session, home }) {
  const { game, match } = useStore(session);
  const steady = useSteadyInput();
  useHidingOnLeave(session);
  useTitle(match?.title ?? facts.name, match && session.awaited);
  if (game.viewer !== session.viewer) {
    return html`<div class="game" data-task="loading"><${Covered} session=${session} /></div>`;
  }
  // A hint, a pick, a past position and the zoom all tell of a hand, so each view starts afresh.
  const view = JSON.stringify(game.viewer);
  return html`<${View} key=${view} ...${{ facts, session, home, steady }} />`;
}

function View({ facts, session, home, steady }) {
  const { game, match, task, awaitsDie } = session.state;
  const { Holdings } = moduleOf(facts.id);
  const viewport = useRef();
  const looking = useLookingBack(game);
  const { shown } = looking;
  const isLive = looking.ply === null;

  const possible = useMemo(() => choicesOf(shown), [shown.position]);
  const isAsked = isLive && session.isAsked;
  const choices = useMemo(
    () => possible.filter(({ moves }) => isAsked && (!awaitsDie || isThrow(moves[0]))),
    [possible, isAsked, awaitsDie],
  );
  const picking = usePicking(session, shown, choices);

  // In a match, only once it is over.
  const mayHint = isLive ? !match && isAsked && !awaitsDie : !match || Boolean(game.outcome);
  const [hintedAt, setHintedAt] = useState(null);
  const wantsHint = mayHint && hintedAt === shown.position;
  const askExpert = (signal) => suggest(shown, "expert", 1, signal);
  const hint = useAnswer(wantsHint && askExpert, [hintedAt]);
  const hinted = hint.value && findChoice(possible, hint.value[0].notation);
  const askHint = () => {
    picking.cancel();
    setHintedAt(shown.position);
  };

  const isOver = Boolean(game.outcome);
  const reviewed = useAnswer(isOver && ((...how) => review(game, ...how)), [game.position]);
  const closer = useCloserLook(game, reviewed.value?.worst);
  const { ply } = shown.position;
  const next = isLive ? null : (closer.verdicts.get(ply + 1) ?? reviewed.value?.plies[ply]);
  const verdict = next?.loss > 0 && { ...next, ...verdictOn(shown, next) };

  // The start and the end are best seen whole, and from the top.
  useLayoutEffect(() => {
    viewport.current?.zoomBy(0);
    scrollTo(0, 0);
  }, [isOver]);
  useLayoutEffect(() => {
    if (game.viewer === undefined) return;
    document.querySelector("[data-home]").focus({ preventScroll: true });
  }, []);

  const better = hinted || verdict?.better;
  const marked = {
    last: verdict ? [] : lastSpots(shown, isLive ? session.newsPly : shown.position.ply),
    made: [verdict?.made?.target].filter(Boolean),
    ...marks(choices, picking.picked),
    hint: [better?.target].filter(Boolean),
    "hint-piece": [better?.piece].filter(Boolean),
  };
  const hintNotice = html`
    <${Hint} game=${shown} hinted=${hinted} failure=${hint.failure}
      isComing=${wantsHint && !hint.value && !hint.failure}
      onPlay=${isLive && picking.propose} />
  `;
  const busy = task ?? (picking.isWaiting ? "asking" : null);
  const isPassing = isLive && game.viewer === null && Boolean(session.awaited);
  const isPlain = !hasModule(facts.id);
  const kinds = [
    isOver && isLive && "over",
    isPassing && "passing",
    !shown.picture && "boardless",
    (match || game.levels.some(Boolean)) && "with-news",
  ].filter(Boolean).join(" ");

  return html`
    <div
      class="game ${kinds}" data-ply=${game.position.ply} data-shown=${shown.position.ply}
      data-task=${busy} ...${steady}
    >
      <${Header}
        facts=${facts} session=${session} home=${home} looking=${looking} viewport=${viewport}
        onHint=${mayHint && possible.length > 0 && askHint}
      />
      <main>
        <${Scores} game=${shown} mine=${session.state.mine} />
        ${shown.picture && html`
          <${Board}
            game=${shown} marks=${marked} viewport=${viewport} onTap=${picking.onTap}
            countsTaps=${picking.forms.length > 0 && picking.uncomposed.length === 0}
          />
        `}
        ${isPlain && !shown.picture && html`<${PlainState} game=${shown} />`}
        <div class="side">
          ${isPassing && html`<${PassDevice} session=${session} />`}
          ${!isLive && html`
            <${LookingBack} session=${session} game=${game} looking=${looking} verdict=${verdict}>
              ${hintNotice}<${Reasons} reasons=${picking.reasons} />
            <//>
          `}
          ${isLive && isOver && html`<${Result} session=${session} home=${home} />`}
          ${isLive && !isOver && html`
            <${Turn} session=${session} home=${home} choices=${choices} picking=${picking}>
              ${hintNotice}
            <//>
            ${!isPassing && html`<${MoveList} choices=${choices} onPlay=${picking.propose} />`}
          `}
          ${isOver && html`<${Review} ...${{ game, reviewed, closer, looking }} />`}
          <${Log} game=${shown} />
          ${isPlain && shown.picture && html`<${FoldedState} game=${shown} />`}
        </div>
        <section class="card possessions" aria-label=${t("possessions")} tabindex="0">
          <${Standings} game=${shown} />
          ${Holdings && html`<h2>${t("holdings")}</h2><${Holdings} game=${shown} />`}
        </section>
      </main>
    </div>
  `;
}

/** Where the moves from this ply on were made. */
function lastSpots(game, fromPly) {
  if (game.outcome || !game.layout) return [];
  const { spotOf } = moduleOf(game.record.game);
  const isSpot = (value) => game.layout.named(value).length > 0;
  const spots = game.played
    .filter(({ ply }) => ply > fromPly || ply === game.position.ply)
    .map(({ move }) => spotOf(move, game) ?? Object.values(move).filter(isSpot).pop());
  return [...new Set(spots.filter(Boolean).reverse())].slice(0, MOST_LAST_MARKS);
}
