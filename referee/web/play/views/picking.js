// What a person has picked so far, on the way to a move.

import { useLayoutEffect, useMemo, useState } from "../../common/ui.js";
import { explain } from "../asking.js";
import { distinct, findChoice, NOTHING, tap } from "../choices.js";
import { formsOf, withSpot } from "../composing.js";
import { hasModule, moduleOf } from "../games/module.js";
import { waysTo } from "../walk.js";
import { isolated, t } from "../words/index.js";
import { useAnswer } from "./answer.js";

const MOST_OFFERS = 6;

/** Beside what choices.js picks, `picked` may have the `reasons` why a tap made no move. */
export function usePicking(session, game, choices) {
  // What was picked among one position's choices says nothing about the next.
  const [picking, setPicking] = useState({});
  const { picked = NOTHING, unexplained, ...found } = picking.choices === choices ? picking : {};
  const pick = (next) => setPicking({ choices, ...next });

  // What is put together so far outlasts a question that is cancelled.
  const forms = useMemo(() => (hasModule(game.record.game) ? [] : formsOf(choices)), [choices]);
  const [wished, setWished] = useState({});
  const wishesFor = (form) => (wished.form === form ? wished.wishes : {});
  const wish = (form, wishes) => {
    pick({});
    setWished({ form, wishes });
  };

  const play = (choice) => {
    pick({});
    session.play(choice, game.position);
  };
  const propose = (choice, { isUnsure = false } = {}) => {
    const isForced = choices.length === 1 && !choice.target;
    const asks = isUnsure || choice.caution || (game.matchId && !isForced);
    if (asks) pick({ picked: { ...NOTHING, spot: choice.target, offers: [choice] } });
    else play(choice);
  };

  const lookInto = async (signal) => {
    const next = await meaningOf(game, choices, picked, unexplained, signal);
    if (signal.aborted) return;
    if (next.choice) propose(next.choice, found);
    else pick(next);
  };
  const { failure } = useAnswer(unexplained && lookInto, [unexplained]);

  useLayoutEffect(() => {
    const onKey = (event) => event.key === "Escape" && setPicking({});
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return {
    picked,
    reasons: found.reasons ?? [],
    failure,
    isWaiting: Boolean(unexplained) && !failure,
    forms,
    uncomposed: choices.filter(({ moves }) => !forms.some(({ type }) => type === moves[0].type)),
    wishesFor,
    wish,
    play,
    propose,
    cancel: () => pick({}),
    onTap({ spot, redirected, byFinger }) {
      if (session.state.task === "move") return;
      if (choices.length === 0) return pick({ reasons: spot && whyNoChoice(session, game) });
      for (const form of spot ? forms : []) {
        const wishes = withSpot(form, wishesFor(form), spot);
        if (wishes) return wish(form, wishes);
      }
      const next = tap(choices, picked, spot);
      if (next.choice) propose(next.choice, { isUnsure: redirected });
      // A walk ends on a spot without a mark, so a finger has had nothing to aim at.
      else pick({ ...next, isUnsure: redirected || byFinger });
    },
  };
}

const because = (...words) => [{ detail: t(...words) }];

function whyNoChoice(session, game) {
  if (game !== session.state.game) return because("only_looking");
  if (game.outcome) return because("game_is_over");
  if (session.state.match?.paused) return because("notice_paused");
  if (session.isUnstarted) return because("unstarted");
  return because("turn_of", { name: isolated(game.position.to_act) });
}

/** A tap that no single move explains: a walk, a move that is tapped otherwise, or a refusal. */
async function meaningOf(game, choices, picked, spots, signal) {
  const goal = spots[spots.length - 1];
  const offering = (offers) => ({ ...picked, spot: goal, offers: offers.slice(0, MOST_OFFERS) });
  if (moduleOf(game.record.game).reach(game.position) > 1 && picked.offers.length === 0) {
    const ways = await waysTo(game, goal, picked.piece, signal);
    const walks = ways?.map((way) => walkOf(way, goal, ways));
    if (walks?.length === 1) return { choice: walks[0] };
    if (!walks || walks.length > MOST_OFFERS) return { picked, reasons: because("many_ways") };
    if (walks.length > 1) return { picked: offering(walks), reasons: because("two_ways") };
  }
  const { moves, refusals } = await explain(game, spots, signal);
  const found = moves.map(({ notation }) => findChoice(choices, notation)).filter(Boolean);
  if (found.length === 0) return { picked, reasons: refusals.slice(0, 1) };
  return { picked: offering(distinct(found)) };
}

function walkOf({ moves, path }, goal, ways) {
  const values = { spot: isolated(goal), n: moves.length };
  const by = path.slice(0, -1).map(isolated).join(", ");
  const text = ways.length > 1 ? t("walk_by", { ...values, by }) : t("walk_to", values);
  return { moves, text, path, target: goal };
}
