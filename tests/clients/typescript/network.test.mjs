// The client on a bad network. proxy.py explains the steps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Redirected, Referee, TimedOut, Unavailable } from "referee-client";
import { script, seen, url } from "./proxy.mjs";

const ask = (settings, options) => new Referee(url, settings).games(options);

for (const step of ["drop", "cut", 429, 502, 503, 504]) {
  test(`${step} is retried`, async () => {
    await script(step);
    assert.ok((await ask({ headers: { Authorization: "sesame" } })).games);
    assert.deepEqual((await seen()).map((each) => each.key), ["sesame", "sesame"]);
  });
}

for (const status of [200, 404, 500, 520]) {
  test(`a foreign ${status} is not`, async () => {
    await script(status);
    await assert.rejects(ask(), { name: "Unavailable", status });
    assert.equal((await seen()).length, 1);
  });
}

for (const status of [301, 302, 303, 307, 308]) {
  test(`a ${status} names the base URL to use`, async () => {
    await script([status, "/new/v1/games"]);
    const location = `${url}/new/v1/games`;
    const message = `The server redirects to ${location}. Use ${url}/new as the base URL.`;
    await assert.rejects(ask(), { name: "Redirected", status, location, message });
    assert.equal((await seen()).length, 1);
  });
}

test("a redirect to no route is named too", async () => {
  for (const location of [`${url}/login?next=/v1/games`, "http://[broken"]) {
    await script([302, location]);
    await assert.rejects(ask(), { location, message: /If the referee is there/ });
  }
  await script(302);
  await assert.rejects(ask(), { name: "Redirected", status: 302, location: undefined });
});

test("a redirect that the caller's own fetch follows is an error all the same", async () => {
  await script([302, "/v1/games?moved"]);
  const following = (request) => fetch(request, { redirect: "follow" });
  await assert.rejects(ask({ fetch: following }), { location: `${url}/v1/games?moved` });
});

test("a redirect is no outage to wait out", async () => {
  await script();
  const match = await new Referee(url).rocket.createMatch({ players: ["Ann", "Bob"] });
  await script([308, "/new"]);
  await assert.rejects(match.refresh(), Redirected);
  assert.equal((await seen()).length, 1);
});

test("retries come to an end", async () => {
  await script(502, 502, 503, "drop");
  await assert.rejects(ask({ retries: 2 }), { name: "Unavailable", status: 503 });
  await assert.rejects(ask({ retries: 0 }), { name: "Unavailable", status: undefined });
});

test("Retry-After is waited for", async () => {
  await script([429, 1]);
  await ask();
  const [before, after] = await seen();
  assert.ok(after.time - before.time > 0.95);
});

test("a long Retry-After is thrown", async () => {
  const then = new Date(Date.now() + 3_600_000);
  const [day, date, month, year, time] = then.toUTCString().replace(",", "").split(" ");
  const weekday = then.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
  const rfc850 = `${weekday}, ${date}-${month}-${year.slice(2)} ${time} GMT`;
  const asctime = `${day} ${month} ${date.replace(/^0/, " ")} ${time} ${year}`;
  assert.notEqual(then.getTimezoneOffset(), 0);
  for (const value of [3600, then.toUTCString(), rfc850, asctime]) {
    await script([429, value]);
    const problem = await ask().catch((error) => error);
    assert.equal(problem.code, "rate_limited");
    assert.ok(Math.abs(problem.retryAfterMs - 3_600_000) < 60_000);
    assert.equal((await seen()).length, 1);
  }
});

test("a game survives a failed play and new fields", async () => {
  await script();
  const game = await new Referee(url, { retries: 1 }).rocket.start({ players: ["Ann", "Bob"] });
  const before = game.position;
  assert.ok(before.novelty);
  await script("drop", 503, "cut");
  await assert.rejects(game.play(before.legal_moves[0]), Unavailable);
  assert.equal(game.position, before);
  assert.equal(game.canUndo, false);
  assert.equal((await game.play(before.legal_moves[0])).ply, 1);
  assert.equal(new Set((await seen()).map((each) => each.body)).size, 1);
});

// These come last, since a request that was given up may reach the proxy late.
for (const step of ["hang", "stall"]) {
  test(`a timeout is final: ${step}`, async () => {
    await script(step, step);
    let attempts = 0;
    const counting = (request) => (attempts++, fetch(request));
    await assert.rejects(ask({ timeoutMs: 300, fetch: counting }), TimedOut);
    assert.equal(attempts, 1);
  });
}

for (const step of ["hang", [429, 50]]) {
  test(`a signal stops the wait: ${step}`, { timeout: 25_000 }, async () => {
    await script(step, step);
    const controller = new AbortController();
    setTimeout(() => controller.abort(new Error("Enough")), 300);
    await assert.rejects(ask({}, { signal: controller.signal }), { message: "Enough" });
  });
}
