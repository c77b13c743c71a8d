// Zooming and panning. The frame scrolls by itself, so panning feels as it does anywhere else.

const LARGEST_RADIUS = 48; // Of the smallest spot, in pixels.
const DRAG_PIXELS = 6;

const between = (least, value, most) => Math.max(least, Math.min(value, most));

export class Viewport {
  #frame;
  #board = null;
  #zoom = 1; // 1 shows the whole board.
  #smallest = Infinity; // The smallest spot's radius, in the board's units.
  #followed = [];
  #observer = new ResizeObserver(() => this.#size());
  /** Whether the mouse has dragged since it went down, so that its click is no tap. */
  dragged = false;

  constructor(frame) {
    this.#frame = frame;
    this.#listenToMouse();
    this.#listenToPinch();
    this.#observer.observe(frame.parentElement);
  }

  close() {
    this.#observer.disconnect();
  }

  show(board, spots) {
    this.#smallest = Math.min(...spots.map(({ radius }) => radius));
    const { scrollLeft, scrollTop } = this.#frame;
    this.#board = board;
    const { width, height } = board.viewBox.baseVal;
    this.#frame.parentElement.style.setProperty("--shape", height / width);
    this.#frame.replaceChildren(board);
    this.#size();
    this.#frame.scrollTo(scrollLeft, scrollTop);
  }

  /** Zoom, and keep what is at this point of the screen there; by default, the middle. */
  zoomBy(factor, point) {
    const frame = this.#frame.getBoundingClientRect();
    const x = point?.clientX ?? frame.x + frame.width / 2;
    const y = point?.clientY ?? frame.y + frame.height / 2;
    const before = this.#board.getBoundingClientRect();
    const most = Math.max(2, LARGEST_RADIUS / this.#smallest / this.#fit());
    this.#zoom = between(1, this.#zoom * factor, most);
    this.#size();
    const after = this.#board.getBoundingClientRect();
    this.#frame.scrollBy(
      after.x + ((x - before.x) * after.width) / before.width - x,
      after.y + ((y - before.y) * after.height) / before.height - y,
    );
  }

  /** Zoom without a point to hold on to: towards where the play is. */
  step(factor) {
    this.zoomBy(factor);
    this.#reveal("auto");
  }

  /** A point of the screen in the board's units, and the pixels for one of those. */
  locate({ clientX, clientY }) {
    const toScreen = this.#board.getScreenCTM();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    return { point, scale: toScreen.a };
  }

  follow(spots) {
    this.#followed = spots;
    this.#reveal(matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth");
  }

  /** Bring the followed spots into view, or the first if there is no room for all. */
  #reveal(behavior) {
    if (this.#zoom === 1 || this.#followed.length === 0) return;
    const frame = this.#frame.getBoundingClientRect();
    const { a: scale, e: x0, f: y0 } = this.#board.getScreenCTM();
    const boxes = this.#followed.map(({ x, y, radius }) => {
      const size = 2 * radius * scale;
      return new DOMRect(x0 + (x - radius) * scale, y0 + (y - radius) * scale, size, size);
    });
    const shift = (near, far) => {
      const margin = 0.08 * (frame[far] - frame[near]);
      const [from, to] = [frame[near] + margin, frame[far] - margin];
      let least = Math.min(...boxes.map((box) => box[near]));
      let most = Math.max(...boxes.map((box) => box[far]));
      if (most - least > frame[far] - frame[near]) [least, most] = [boxes[0][near], boxes[0][far]];
      return least >= from && most <= to ? 0 : (least + most - from - to) / 2;
    };
    const [left, top] = [shift("left", "right"), shift("top", "bottom")];
    this.#frame.scrollBy({ left, top, behavior });
  }

  #fit() {
    const { width, height } = this.#board.viewBox.baseVal;
    return Math.min(this.#frame.offsetWidth / width, this.#frame.offsetHeight / height);
  }

  #size() {
    if (!this.#board) return;
    const { width, height } = this.#board.viewBox.baseVal;
    const scale = this.#fit() * this.#zoom;
    this.#board.setAttribute("width", Math.floor(width * scale));
    this.#board.setAttribute("height", Math.floor(height * scale));
  }

  #listenToMouse() {
    const frame = this.#frame;
    let down = null;
    frame.addEventListener("pointerdown", (event) => {
      this.dragged = false;
      const { clientX: x, clientY: y } = event;
      const { scrollLeft: left, scrollTop: top } = frame;
      down = event.pointerType === "mouse" && { x, y, left, top };
    });
    frame.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1) down = null;
      if (!down || this.#zoom === 1) return;
      const [dx, dy] = [event.clientX - down.x, event.clientY - down.y];
      this.dragged ||= Math.hypot(dx, dy) > DRAG_PIXELS;
      if (this.dragged) frame.scrollTo(down.left - dx, down.top - dy);
    });
    const onWheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // A touchpad's pinch comes with ctrlKey.
      event.preventDefault();
      this.zoomBy(Math.exp(-between(-30, event.deltaY, 30) / 100), event);
    };
    frame.addEventListener("wheel", onWheel, { passive: false });
  }

  #listenToPinch() {
    let spread = null;
    const onTouch = (event) => {
      const [one, other] = event.touches;
      const now = other && Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (now && event.cancelable) event.preventDefault();
      if (now && spread && event.type === "touchmove") {
        const clientX = (one.clientX + other.clientX) / 2;
        this.zoomBy(now / spread, { clientX, clientY: (one.clientY + other.clientY) / 2 });
      }
      spread = now;
    };
    const onStart = (event) => {
      // On the target, since its events stop reaching the frame once a move replaces the picture.
      event.target.addEventListener("touchmove", onTouch, { passive: false });
      onTouch(event);
    };
    this.#frame.addEventListener("touchstart", onStart, { passive: false });
  }
}
