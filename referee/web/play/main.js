import { whenLanguageChanges } from "../common/language.js";
import { html, render, useLayoutEffect, useState } from "../common/ui.js";
import { address, whenAddressChanges } from "./address.js";
import { listGames } from "./asking.js";
import { keptGame } from "./kept.js";
import { SharedScreen } from "./shared-screen.js";
import { useStore } from "./store.js";
import { useAnswer } from "./views/answer.js";
import { Game } from "./views/game.js";
import { MatchPage } from "./views/match-page.js";
import { Opening } from "./views/page.js";
import { Setup } from "./views/setup.js";
import { t } from "./words/index.js";

function App({ screen }) {
  const [, redraw] = useState();
  useLayoutEffect(() => {
    whenAddressChanges(() => redraw({}));
    whenLanguageChanges(() => redraw({}));
  }, []);
  const listing = useAnswer(listGames, []);
  if (!listing.value) return html`<${Opening} failure=${listing.failure} />`;

  const games = listing.value;
  const parts = address();
  if (parts.match) {
    const facts = games.find(({ id }) => id === parts.game);
    if (!facts) return html`<${Opening} failure=${{ error: new Error(t("no_such_game")) }} />`;
    return html`<${MatchPage} key=${parts.match} facts=${facts} parts=${parts} />`;
  }
  if ("new" in parts || "board" in parts) {
    return html`
      <${Setup} key=${location.hash} games=${games} screen=${screen} kept=${parts.board} />
    `;
  }
  return html`<${OnThisScreen} games=${games} screen=${screen} />`;
}

function OnThisScreen({ games, screen }) {
  const { game, failure } = useStore(screen);
  useLayoutEffect(() => {
    screen.show();
    return () => screen.hide();
  }, []);
  const facts = games.find(({ id }) => id === game?.record.game);
  if (facts) return html`<${Game} key=${facts.id} facts=${facts} session=${screen} />`;
  if (keptGame() && (!failure || failure.retry)) return html`<${Opening} failure=${failure} />`;
  return html`<${Setup} games=${games} screen=${screen} lost=${failure?.error} />`;
}

const root = document.getElementById("app");
root.replaceChildren(); // It has a note for browsers that do not get this far.
render(html`<${App} screen=${new SharedScreen()} />`, root);
