// The match objects, against the real server and through the proxy.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { newKey, Referee, Unavailable } from "referee-client";
import { held, release, script, seen, url } from "./proxy.mjs";

const referee = new Referee(process.env.SERVER_URL);
const players = ["Ann", "Bob"];
const first = (match) => match.position.legal_moves[0];
const station = (match) => match.position.legal_moves.find((move) => move.type === "place_station");
const eventsOf = (updates) => updates.flatMap((update) => update.position.events);
const everything = (value) => inspect(value, { depth: null, showHidden: true });

async function hosted(api = referee.rocket, options = {}) {
  const ann = await api.createMatch({ players }, options);
  await ann.join(ann.invites[0].invite);
  return ann;
}

/** Ann's and Bob's objects for a new match. */
async function seated(api, bobsApi = api) {
  const ann = await hosted(api);
  return [ann, await bobsApi.joinMatch(ann.id, ann.invites[1].invite)];
}

async function playTurn(match) {
  assert.ok(await match.wait());
  while (match.myTurn) await match.play(first(match));
}

async function collect(match) {
  const updates = [];
  for await (const update of match.updates()) updates.push(update);
  return updates;
}

for (const name of ["rocket", "yukon"]) {
  const api = referee[name];

  describe(name, () => {
    test("two play and iterate at once, and a third watches", async () => {
      const [ann, bob] = await seated(api);
      const watcher = await api.spectate(ann.id);
      assert.deepEqual([watcher.key, watcher.view.you], [undefined, []]);
      await assert.rejects(bob.wait({ signal: AbortSignal.timeout(100) }), { name: "TimeoutError" });
      const streams = Promise.all([ann, bob, watcher].map(collect));
      for (let turn = 0; turn < 2; turn++) await Promise.all([playTurn(ann), playTurn(bob)]);
      await ann.resign();
      assert.equal(await bob.wait(), false);
      assert.deepEqual(bob.outcome, { reason: "forfeit", winners: ["Bob"] });
      const whole = (await api.spectate(ann.id)).position.events;
      assert.equal(whole.at(-1).ply, bob.position.ply);
      for (const updates of await streams) assert.deepEqual(eventsOf(updates), whole);
      assert.deepEqual(await collect(ann), []);

      const replayed = (await api.replay(await bob.record())).position;
      assert.deepEqual(replayed.state.players, bob.position.state.players);
      assert.equal((await bob.positionAt(1)).events[0].ply, 1);
      assert.notEqual(await bob.picture({ ply: 0 }), await bob.picture());
    });

    test("a move from an old position is refused, and the object catches up", async () => {
      const ann = await hosted(api);
      const otherPhone = await api.resumeMatch(ann.id, ann.key);
      const [one, another] = ann.position.legal_moves;
      await ann.play(one);
      await assert.rejects(otherPhone.play(another), { code: "stale_ply", currentPly: 1 });
      assert.equal(otherPhone.position.ply, 1);
      assert.equal((await ann.play(one, { ply: 0 })).ply, 1);
      const fromNow = await api.resumeMatch(ann.id, ann.key, { since: null, list_moves: [] });
      assert.deepEqual([fromNow.news().position.events, fromNow.position.legal_moves], [[], []]);
    });
  });
}

test("wait leaves to the orders what they play", async () => {
  const ann = await hosted(referee.yukon, { computers: [{ player: "Bob", level: "easy" }] });
  await ann.setOrders({ play_forced: true });
  for (let move = 0; move < 12; move++) {
    assert.ok(await ann.wait());
    assert.ok(ann.position.legal_moves.length > 1);
    await ann.play(first(ann));
  }
  assert.ok(ann.news().position.events.some((event) => event.type === "rolled"));
});

test("a seat that has resigned has no turn", async () => {
  const match = await referee.rocket.createMatch({ players: [...players, "Cy"] });
  await Promise.all(match.invites.slice(0, 2).map(({ invite }) => match.join(invite)));
  await match.resign({ player: "Ann" });
  assert.ok(await match.wait());
  assert.equal(match.position.to_act, "Bob");
});

test("my matches are watched", async () => {
  const key = newKey();
  const lists = referee.watchMatches(key);
  assert.deepEqual((await lists.next()).value, []);
  const [{ value }, ann] = await Promise.all([lists.next(), hosted(referee.yukon, { key })]);
  assert.deepEqual([value[0].match_id, value[0].game], [ann.id, referee.yukon.id]);
  await ann.resign();
  for await (const [{ outcome }] of lists) if (outcome?.reason === "cancelled") break;
  assert.deepEqual(await referee.matches(key, { status: "open" }), []);
});

test("a key is never shown", async () => {
  const ann = await hosted();
  const malformed = await referee.matches(`${ann.key}\n.`).catch((error) => error);
  assert.ok(malformed instanceof TypeError);
  assert.ok(!(everything([ann, malformed]) + JSON.stringify(ann)).includes(ann.key));
});

describe("through the proxy", () => {
  const far = (settings) => new Referee(url, settings);
  const withBobFar = async (settings) => (await script(), seated(referee.rocket, far(settings).rocket));

  test("a creation is retried, and makes one match", async () => {
    for (const step of ["lose", "cut", 502, [503, 0], [429, 0]]) {
      await script(step);
      const { key } = await far().rocket.createMatch({ players });
      assert.deepEqual([(await seen()).length, (await referee.matches(key)).length], [2, 1]);
    }
  });

  test("a lost join keeps its key", async () => {
    const [ann, api] = [await hosted(), far({ retries: 1 }).rocket];
    await script("lose", "lose");
    const error = await api.joinMatch(ann.id, ann.invites[1].invite).catch((error) => error);
    assert.ok(error instanceof Unavailable);
    assert.ok(!everything([error, api]).includes(error.key));
    assert.equal((await api.resumeMatch(ann.id, error.key)).view.you[0].player, "Bob");
    assert.equal((await api.joinMatch(ann.id, ann.invites[1].invite)).key, error.key);
  });

  test("a repeated move comes back with later plies", async () => {
    const [ann, bob] = await withBobFar();
    for (let move = 0; move < 2; move++) await ann.play(station(ann));
    await bob.wait();
    await bob.play(station(bob));
    await script("lose", ...Array(20).fill([503, 0]));
    const playing = bob.play(station(bob));
    await ann.wait();
    await ann.play(station(ann));
    await script();
    assert.equal((await playing).ply, 5);
    assert.deepEqual(bob.news().position.events, ann.news().position.events);
  });

  test("an older answer after a newer changes nothing", async () => {
    const [ann, bob] = await withBobFar();
    await ann.play(station(ann));
    await script("hold");
    const looking = bob.refresh();
    await held();
    await ann.play(station(ann));
    await bob.setOrders({ pass_on: ["mr"] });
    const told = bob.news();
    await release();
    assert.equal((await looking).position.ply, 2);
    assert.equal(bob.news(), undefined);
    assert.deepEqual(told.position.events, ann.news().position.events);

    await script("hold");
    const again = bob.refresh();
    await held();
    await bob.setOrders({});
    await release();
    assert.deepEqual((await again).you[0].orders.pass_on, []);
  });

  test("waiting outlasts an outage, and more than the retries", async () => {
    const [ann, bob] = await withBobFar({ retries: 0 });
    await playTurn(ann);
    await script(404, [503, 0], "drop");
    assert.ok(await bob.wait());
    const waits = (await seen()).map((each) => each.path.includes("wait="));
    assert.deepEqual(waits, [true, false, false, false]);
  });

  test("an outage is given up in the end, and nothing is lost", async () => {
    const [ann, bob] = await withBobFar({ reconnectForMs: 100 });
    await playTurn(ann);
    await script(502, 502);
    await assert.rejects(bob.wait(), Unavailable);
    assert.ok(await bob.wait());
    assert.deepEqual(bob.news().position.events, ann.news().position.events);
  });

  test("an early answer brings a pause, and a long poll does not trip the timeout", async () => {
    const [ann, bob] = await withBobFar({ timeoutMs: 1000, reconnectForMs: 0 });
    await script("early");
    const waiting = bob.wait();
    await sleep(3500);
    await playTurn(ann);
    assert.ok(await waiting);
    const [early, next] = await seen();
    assert.ok(next.time - early.time > 1.95);
  });

  test("all pages are listed, with a match that moves between them", async () => {
    const key = process.env.BUSY_KEY;
    const last = await referee.yukon.resumeMatch((await referee.matches(key)).at(-1).match_id, key);
    await script("hold");
    const listing = far().matches(key);
    await held();
    await last.resign();
    await release();
    const ids = (await listing).map((match) => match.match_id);
    assert.deepEqual([ids.length, new Set(ids).size], [101, 101]);
  });
});
