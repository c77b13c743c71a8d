import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { aim } from "../board/aim.js";
import { drawMarks } from "../board/marks.js";
import { Viewport } from "../board/viewport.js";
import { withinReach } from "../walk.js";
import { t } from "../words/index.js";

/** `marks` has the spots for each kind of mark. `viewport` is a ref that the board fills in. */
export function Board({ game, marks, viewport, onTap, countsTaps }) {
  const { picture, layout } = game;
  const [frame, down] = [useRef(), useRef(null)];
  const follow = toFollow(marks);

  useLayoutEffect(() => {
    viewport.current = new Viewport(frame.current);
    return () => viewport.current.close();
  }, []);
  useLayoutEffect(() => {
    picture.board.setAttribute("role", "img");
    // The picture of a token knows nothing of a match's verdict.
    const description = game.record.outcome && !game.matchId ? null : picture.description;
    picture.board.setAttribute("aria-label", description ?? t("board"));
    viewport.current.show(picture.board, layout?.spots ?? []);
  }, [picture]);
  useLayoutEffect(() => drawMarks(picture, layout, marks), [picture, JSON.stringify(marks)]);
  useLayoutEffect(() => {
    viewport.current.follow(follow.flatMap((id) => layout.named(id)));
  }, [picture, follow.join()]);

  // A phone may move a click to what it thinks was meant, so the place is where the finger was.
  const onClick = () => {
    const pointer = down.current;
    down.current = null;
    if (viewport.current.dragged || !layout || !pointer) return;
    const { point, scale } = viewport.current.locate(pointer);
    const byFinger = pointer.pointerType !== "mouse";
    const aimAt = (wanted) => aim(layout, wanted, point, scale, byFinger);
    const marked = [...marks.target, ...marks.piece];
    const further = [...marked, ...withinReach(game, marks.target)];
    // A tap that hits neither may be meant for a spot further along, which has no mark.
    const first = aimAt(marked);
    const isClear = first.zoomBy || (further.includes(first.spot) && !first.redirected);
    const aimed = isClear ? first : aimAt(further);
    if (aimed.zoomBy) viewport.current.zoomBy(aimed.zoomBy, pointer);
    else onTap({ ...aimed, byFinger });
  };

  return html`
    <div class="board">
      <div
        class="frame ${picture.pieces ? "" : "on-paper"}" ref=${frame}
        tabindex="0" role="group" aria-label=${t("board")} data-moves
        data-repeats=${countsTaps || null}
        onPointerDown=${(event) => (down.current = event)} onClick=${onClick}
      ></div>
    </div>
  `;
}

/** The spots that a zoomed board keeps in view, with the one that matters most first. */
function toFollow({ last, made, target, picked, hint }) {
  if (picked.length > 0) return target.length <= 6 ? [...picked, ...target] : [];
  if (hint.length > 0) return [...hint, ...made];
  return target.length > 0 ? target : last.slice(0, 1);
}
