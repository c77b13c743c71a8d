import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { aim } from "../board/aim.js";
import { drawMarks } from "../board/marks.js";
import { Viewport } from "../board/viewport.js";

const ZOOM_STEP = 1.7;

/**
 * `marks` has the spots for each kind of mark, and `follow` those to keep in view.
 * `viewport` is a ref that the board fills in, for the zoom buttons.
 */
export function Board({ picture, marks, follow, viewport, onTap }) {
  const [frame, byFinger] = [useRef(), useRef(false)];

  useLayoutEffect(() => {
    viewport.current = new Viewport(frame.current);
    return () => viewport.current.close();
  }, []);
  useLayoutEffect(() => {
    picture.board.setAttribute("role", "img");
    picture.board.setAttribute("aria-label", picture.description);
    viewport.current.show(picture.board);
  }, [picture]);
  useLayoutEffect(() => drawMarks(picture, marks), [picture, JSON.stringify(marks)]);
  useLayoutEffect(() => {
    viewport.current.follow(follow.map((spot) => picture.spots.get(spot)).filter(Boolean));
  }, [picture, follow.join()]);

  const onClick = (event) => {
    if (viewport.current.dragged) return;
    const wanted = [...marks.target, ...marks.piece, ...marks.picked];
    const { spot, zoomBy } = aim(picture, wanted, event, byFinger.current);
    if (zoomBy) viewport.current.zoomBy(zoomBy, event);
    else onTap(spot);
  };

  return html`
    <div class="board">
      <div
        class="frame" ref=${frame} tabindex="0" role="group" aria-label="Board" data-moves
        onPointerDown=${(event) => (byFinger.current = event.pointerType !== "mouse")}
        onClick=${onClick}
      ></div>
    </div>
  `;
}

export function Zoom({ viewport }) {
  const by = (factor) => () => viewport.current.step(factor);
  return html`
    <div class="zoom">
      <button aria-label="Zoom out" onClick=${by(1 / ZOOM_STEP)}>−</button>
      <button aria-label="Zoom in" onClick=${by(ZOOM_STEP)}>+</button>
    </div>
  `;
}
