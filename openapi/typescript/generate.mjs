// Writes the generated part of the package: the document's types, and the classes of its games.

import { readFile, rm, writeFile } from "node:fs/promises";
import { isAbsolute, resolve } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";

const REFEREE_MEMBERS = [
  ...["api", "game", "games", "matches", "watchMatches"],
  ...["webhook", "setWebhook", "deleteWebhook"],
  ...["routes", "untyped", "constructor"],
];
// For each of the types that differ from game to game: how its schema's name may end.
const TYPES = {
  position: ["Position"],
  move: ["Move"],
  suggestion: ["Suggestion"],
  setup: ["Setup"],
  record: ["Record"],
  state: ["StateInput", "State"],
  board: ["Board"],
  layout: ["Layout"],
  explanation: ["Explanation"],
  match: ["Match"],
  matchPosition: ["MatchPosition"],
  matchRecord: ["MatchRecord"],
  orders: ["OrdersRequest"],
};

async function readText(source) {
  if (/^https?:\/\//.test(source)) {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`the answer has the status ${response.status}`);
    return response.text();
  }
  if (!isAbsolute(source)) throw new Error("it is neither a URL nor an absolute path");
  return readFile(source, "utf8");
}

async function readDocument(source) {
  try {
    const document = JSON.parse(await readText(source));
    if (!document.paths?.["/v1/games"]) throw new Error("it is not a referee's document");
    return document;
  } catch (error) {
    const why = (error.cause ?? error).message;
    console.error(`REFEREE_OPENAPI must name a referee's openapi.json, but is ${source}: ${why}`);
    process.exit(1);
  }
}

const quoted = JSON.stringify;
const comment = (text) => `/** ${text.replaceAll("*/", "*\\/")} */`;
const schema = (reference) => `Schemas[${quoted(reference.split("/").at(-1))}]`;
const bodyOf = (message) => schema(message.content["application/json"].schema.$ref);

function pascalCase(text) {
  const words = text.match(/[\p{L}\p{N}]+/gu);
  return words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
}

/** `DotsAndBoxes` is `referee.dotsAndBoxes`, and `SOS` is `referee.sos`. */
function memberName(title) {
  const name = title.replace(/^\p{Lu}+(?!\p{Ll})|^./u, (first) => first.toLowerCase());
  return REFEREE_MEMBERS.includes(name) ? `${name}_` : name;
}

function gamesOf({ paths, tags, components }) {
  return Object.keys(paths).flatMap((path) => {
    const id = path.match(/^\/v1\/games\/([^/]+)\/start$/)?.[1];
    if (!id) return [];
    const prefix = paths[path].post.operationId.replace(/^start|Game$/g, "");
    const types = Object.entries(TYPES).map(([type, endings]) => {
      const ending = endings.find((each) => prefix + each in components.schemas);
      return `${type}: ${ending ? schema(prefix + ending) : "never"};`;
    });
    const scoring = `/v1/games/${id}/score/`;
    const scores = Object.keys(paths)
      .filter((route) => route.startsWith(scoring))
      .map((route) => scoreMethod(route.slice(scoring.length), paths[route].post));
    const [title, name] = [pascalCase(prefix), tags.find((tag) => tag.name === id).description];
    return [{ id, name, title, member: memberName(title), types, scores }];
  });
}

function scoreMethod(kind, { summary, requestBody, responses }) {
  return `

  ${comment(`${summary}.`)}
  score${pascalCase(kind)}(
    counts: ${bodyOf(requestBody)},
    options?: CallOptions,
  ): Promise<${bodyOf(responses[200])}> {
    return this.score(${quoted(kind)}, counts, options);
  }`;
}

function gameClasses({ id, name, title, member, types, scores }) {
  return `
interface ${title}Types {
  ${types.join("\n  ")}
}

${comment(`A game of ${name}. \`referee.${member}\` makes them.`)}
export type ${title}Game = Game<${title}Types>;

${comment(`A match of ${name}. \`referee.${member}\` makes them.`)}
export type ${title}LiveMatch = LiveMatch<${title}Types>;

${comment(`Begins games and matches of ${name}.`)}
export class ${title}Api extends GameApi<${title}Types> {
  constructor(games: Routes) {
    super(games, ${quoted(id)});
  }${scores.join("")}
}
`;
}

function wrappers(games) {
  const members = games.map(
    ({ name, title, member }) => `
  ${comment(`${name}.`)}
  readonly ${member}: ${title}Api;`,
  );
  const assignments = games.map(({ title, member }) => `this.${member} = new ${title}Api(games);`);
  return `// The classes of each game in the document. \`never\` is a part that a game lacks.

import type { CallOptions } from "./calls.js";
import type { Game } from "./game.js";
import { GameApi } from "./games.js";
import type { LiveMatch } from "./match.js";
import type { Routes } from "./routes.js";
import type { components } from "./schema.js";

// From here, so that a schema with the name of one of these classes gives way to it.
export type * from "./schema.js";

type Schemas = components["schemas"];
${games.map(gameClasses).join("")}
export default class TypedGames {${members.join("")}

  constructor(games: Routes) {
    ${assignments.join("\n    ")}
  }
}
`;
}

const document = await readDocument(process.env.REFEREE_OPENAPI || resolve("../openapi.json"));
const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };
await writeFile("src/wrappers.ts", wrappers(gamesOf(document)));
await writeFile("src/schema.ts", astToString(await openapiTS(document, options)));
await rm("dist", { recursive: true, force: true }); // Or an earlier build's files would be packed.
