import { html, useEffect, useMemo, useRef, useState } from "../../common/ui.js";
import { describer, marks, NOTHING, tap } from "../choices.js";
import { GAMES } from "../games/index.js";
import { levelOf, undoPly } from "../match.js";
import { Board, Zoom } from "./board.js";
import { Log } from "./log.js";
import { Menu } from "./menu.js";
import { MoveList } from "./move-list.js";
import { Scores, Standings } from "./standings.js";
import { useSteadyInput } from "./steady.js";
import { Turn } from "./turn.js";

function choicesOf(match, describe, awaitsDie) {
  const { legal_moves, to_act } = match.position;
  if (awaitsDie) return legal_moves.filter((move) => move.die).map(describe);
  return levelOf(match, to_act) ? [] : legal_moves.map(describe);
}

export function Game(props) {
  const { host, games, match, task, hint, awaitsDie, outdated } = props;
  const { record, position, picture } = match;
  const { Holdings } = GAMES[record.game];
  const { name } = games.find(({ id }) => id === record.game);
  const viewport = useRef();
  const describe = useMemo(() => describer(match), [match]);
  const choices = useMemo(
    () => (outdated ? [] : choicesOf(match, describe, awaitsDie)),
    [match, awaitsDie, outdated],
  );

  // What was picked among one position's choices says nothing about the next.
  const [picking, setPicking] = useState({});
  const picked = picking.choices === choices ? picking.picked : NOTHING;
  const pick = (next) => setPicking({ choices, picked: next });
  const play = (move) => host.play(move, match);
  const onTap = (spot) => {
    const next = tap(choices, picked, spot);
    if (next.move) play(next.move);
    else pick(next.picked);
  };
  useEffect(() => {
    const onKey = (event) => event.key === "Escape" && setPicking({});
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  // The end is best seen whole.
  useEffect(() => void (position.result && viewport.current.zoomBy(0)), [position.result]);

  const hinted = hint && describe(hint);
  const lastMove = record.moves[record.moves.length - 1];
  const shown = {
    last: lastMove && !position.result ? [describe(lastMove).target].filter(Boolean) : [],
    ...marks(choices, picked),
    hint: [hinted?.target].filter(Boolean),
    "hint-piece": [hinted?.piece].filter(Boolean),
  };
  const mayHint = choices.length > 0 && !awaitsDie;
  const askHint = () => {
    if (!mayHint) return;
    pick(NOTHING);
    host.hint();
  };

  return html`
    <div class="game" data-ply=${position.ply} data-task=${task} ...${useSteadyInput()}>
      <header>
        <h1>${name}</h1>
        <${Zoom} viewport=${viewport} />
        <button aria-disabled=${undoPly(match) === null} onClick=${() => host.undo()}>Undo</button>
        <button aria-disabled=${!mayHint || task === "hint"} onClick=${askHint}>Hint</button>
        <${Menu} ...${props} />
      </header>
      <main>
        <${Scores} match=${match} />
        <${Board}
          picture=${picture} marks=${shown} follow=${toFollow(shown)} viewport=${viewport}
          onTap=${onTap}
        />
        <div class="side">
          <${Turn}
            ...${props} choices=${choices} picked=${picked} hinted=${hinted}
            onPlay=${play} onCancel=${() => pick(NOTHING)}
          />
          <${MoveList} choices=${choices} onPlay=${play} />
          <${Log} match=${match} />
        </div>
        <section class="card possessions" aria-label="Standings and holdings" tabindex="0">
          <${Standings} match=${match} />
          <h2>Holdings</h2>
          <${Holdings} match=${match} />
        </section>
      </main>
    </div>
  `;
}

/** The spots that a zoomed board keeps in view, with the one that matters most first. */
function toFollow({ last, target, picked, hint }) {
  if (picked.length > 0) return target.length <= 6 ? [...picked, ...target] : [];
  if (hint.length > 0) return hint;
  return target.length > 0 ? target : last;
}
