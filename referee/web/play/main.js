import { html, render, useLayoutEffect, useState } from "../common/ui.js";
import { Host } from "./host.js";
import { Game } from "./views/game.js";
import { Opening } from "./views/notices.js";
import { Setup } from "./views/setup.js";

function App({ host }) {
  const [state, setState] = useState(host.state);
  useLayoutEffect(() => {
    host.onChange = setState;
    host.begin();
  }, []);
  useLayoutEffect(() => scrollTo(0, 0), [state.screen]);
  const Screen = { opening: Opening, setup: Setup, game: Game }[state.screen];
  return html`<${Screen} host=${host} ...${state} />`;
}

render(html`<${App} host=${new Host()} />`, document.getElementById("app"));
