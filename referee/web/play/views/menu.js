import { PREFIX } from "../../common/api.js";
import { Language, language } from "../../common/language.js";
import { html, useState } from "../../common/ui.js";
import { rulesOf } from "../asking.js";
import { moduleOf } from "../games/module.js";
import { earlierGames, SPEEDS } from "../kept.js";
import { plainRule } from "../rules-text.js";
import { playersOf } from "../story.js";
import { t } from "../words/index.js";
import { useAnswer } from "./answer.js";
import { Dialog } from "./dialog.js";
import { EarlierGames, SaveRecord } from "./earlier.js";
import { Hands } from "./hands.js";
import { HowToPlay } from "./how-to-play.js";
import { IconButton } from "./icon-button.js";
import { LevelSelect } from "./level.js";
import { MatchMenu } from "./match-menu.js";
import { Failure } from "./notices.js";
import { Setting } from "./setting.js";
import { setUpLike } from "./setup.js";

export function Menu({ facts, session, home }) {
  const { game, match } = session.state;
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`
    <${IconButton}
      icon="menu" label=${t("menu")} aria-haspopup="dialog" onClick=${() => setOpen(true)}
    />
    ${isOpen && html`
      <${Dialog} title=${t("menu")} onClose=${close}>
        <${HowToPlay} id=${facts.id} />
        ${!session.isUnstarted && html`<${Hands} session=${session} />`}
        ${match
          ? html`<${MatchMenu} session=${session} home=${home} onClose=${close} />`
          : html`<${Seating} session=${session} />`}
        <button onClick=${() => setUpLike(game, match)}>
          ${t(match ? "new_match" : "new_or_open")}
        </button>
        ${!match && earlierGames().length > 0 && html`
          <details class="stacked">
            <summary>${t("earlier_games")}</summary>
            <${EarlierGames} screen=${session} onDone=${close} />
          </details>
        `}
        <${SaveRecord} game=${game} />
        <div class="setting">
          <a href="${PREFIX}/">${t("front_page")}</a>
          <${Language} />
        </div>
        <${Rules} id=${facts.id} />
        <small>${t("credit")}</small>
      <//>
    `}
  `;
}

function Seating({ session }) {
  const { game, speed } = session.state;
  return html`
    ${playersOf(game).map((player, seat) => html`
      <label class="setting">
        <bdi>${player}</bdi>
        <${LevelSelect}
          label=${t("player_is", { name: player })} level=${game.levels[seat]}
          onChange=${(level) => session.seat(seat, level)}
        />
      </label>
    `)}
    <${Setting}
      label=${t("speed")} values=${Object.keys(SPEEDS).map((id) => [id, t(`speed_${id}`)])}
      value=${speed} onChange=${(chosen) => session.setSpeed(chosen)}
    />
  `;
}

function Rules({ id }) {
  const [isOpen, setOpen] = useState(false);
  const { value, failure } = useAnswer(isOpen && ((signal) => rulesOf(id, signal)), []);
  const { ruleWords } = moduleOf(id);
  return html`
    <details class="rules" onToggle=${({ target }) => setOpen(target.open)}>
      <summary>${t("the_rules")}</summary>
      <${Failure} failure=${failure} />
      ${language() !== "en" && html`<p class="muted">${t("rules_in_english")}</p>`}
      ${value?.rules.map((rule) => html`
        <p lang="en"><strong>${rule.id}</strong> ${plainRule(rule.text, ruleWords)}</p>
      `)}
    </details>
  `;
}
