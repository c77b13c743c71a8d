import { PREFIX } from "../../common/api.js";
import { html } from "../../common/ui.js";
import { t } from "../words/index.js";
import { Clock } from "./clock.js";
import { IconButton } from "./icon-button.js";
import { Menu } from "./menu.js";

const ZOOM_STEP = 1.7;

export function Header({ facts, session, home, looking, viewport, onHint }) {
  const { game, match } = session.state;
  const isLooking = looking.ply !== null;
  const button = (icon, label, onClick, more) => html`
    <${IconButton} icon=${icon} label=${t(label)} onClick=${onClick} ...${more} />
  `;
  const step = (way) => () => {
    looking.goTo(null);
    session[way]();
  };
  const lookBack = () => (isLooking ? looking.goTo(null) : looking.stepBy(-1));
  return html`
    <header>
      <a class="home" href="${PREFIX}/">referee</a>
      <h1>${facts.name}</h1>
      <div class="zoom">
        ${game.picture && [
          button("minus", "zoom_out", () => viewport.current.step(1 / ZOOM_STEP)),
          button("plus", "zoom_in", () => viewport.current.step(ZOOM_STEP)),
        ]}
      </div>
      ${match?.seconds_per_move && !game.outcome && html`
        <${Clock} deadline=${match.deadline} whole=${match.seconds_per_move} />
      `}
      ${!match && [
        button("undo", "undo", step("undo"), { isOff: !session.mayUndo }),
        button("redo", "redo", step("redo"), { isOff: !session.mayRedo }),
      ]}
      ${button("history", "look_back", lookBack, { "aria-pressed": isLooking })}
      ${(!match || game.outcome) && html`
        <button aria-disabled=${!onHint} onClick=${onHint || null}>${t("hint")}</button>
      `}
      <${Menu} facts=${facts} session=${session} home=${home} />
    </header>
  `;
}
