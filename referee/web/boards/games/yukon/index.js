// Gold am Yukon in the editor.

import { fold, isListOf, isOptional, isText } from "../../names.js";
import { t } from "../../words/index.js";
import { Drawing } from "./drawing.js";
import { FIELD_REACH, gridFor, groundOf, RING_PATTERNS } from "./ground.js";
import { Inspector, Options, Settings, teamSize, worthsOf } from "./panels.js";
import { thingAt, TOOLS } from "./tools.js";

const isField = (field) => isText(field?.id) && [field.x, field.y].every(Number.isFinite);
const isClaim = (claim) =>
  isText(claim?.id) &&
  Number.isFinite(claim.nuggets) &&
  isOptional(claim.whole_team, "boolean") &&
  isListOf(claim.ring, isText);

function spotOn(list, thing) {
  if (!thing) return null;
  const [radius, word] = list === "claims" ? [thing.radius, "claim"] : [FIELD_REACH + 0.1, "field"];
  const selected = { list, index: thing.index };
  return { point: thing.point, radius, label: `${t(word)} ${thing.id}`, selected };
}

function spotOf(draft, [list, index]) {
  const ground = groundOf(draft);
  if (list === "starts") return spotOn("fields", ground.find(draft.board.starts[index] ?? ""));
  if (list !== "claims" && list !== "fields") return null;
  return spotOn(
    list,
    ground[list].find((thing) => thing.index === Number(index)),
  );
}

function spotAt(draft, point) {
  const thing = thingAt(draft, point);
  return spotOn(thing?.list, thing);
}

/** The same claims, with two start fields and no field outside a ring. */
function standIn({ claims, fields }) {
  if (claims.length === 0) return null;
  const inRings = new Set(claims.flatMap((claim) => claim.ring).map(fold));
  const used = fields.filter((field) => inRings.has(fold(field.id)));
  return { starts: claims[0].ring.slice(0, 2), claims, fields: used };
}

function counts(board, printed) {
  const count = (test) => board.claims.filter(test).length;
  return [
    [t("claims"), board.claims.length],
    ...worthsOf(printed).map(({ nuggets }) => [
      t("claimsWorth", { nuggets }),
      count((claim) => claim.nuggets === nuggets),
    ]),
    [t("wholeTeamClaims"), count((claim) => claim.whole_team)],
    [t("teamSize"), teamSize(board)],
  ];
}

export const yukon = {
  id: "gold-am-yukon",
  name: "Gold am Yukon",
  bundled: "yukon",
  blank: { starts: [], claims: [], fields: [] },
  lists: ["fields", "claims", "starts"],
  keys: ["team_size", "starts", "claims", "nuggets", "whole_team", "ring", "fields", "x", "y"],
  canDraw: ({ team_size, starts, claims, fields }) =>
    isOptional(team_size, "number") &&
    isListOf(starts, isText) &&
    isListOf(claims, isClaim) &&
    isListOf(fields, isField),
  patterns: RING_PATTERNS,
  gridFor,
  points: (draft) => groundOf(draft).fields.map((field) => field.point),
  spotAt,
  spotOf,
  standIn,
  holdsForDraft: ({ kind, pointer }) => kind === "warning" && /\/claims\/\d/.test(pointer),
  counts,
  tally: ({ fields, starts }) =>
    `${t("fieldCount", { n: fields.length })}, ${t("startCount", { n: starts.length })}`,
  tools: TOOLS,
  brush: { nuggets: 1, whole_team: false },
  Drawing,
  Options,
  Inspector,
  Settings,
};
