// Running a match: take-backs, invites, rematches and webhooks, against the real server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { BadSignature, newKey, newWebhookSecret, Referee, verifyWebhook } from "referee-client";

const referee = new Referee(process.env.SERVER_URL);
const players = ["Ann", "Bob"];

async function seated(api, options) {
  const host = await api.createMatch({ players }, options);
  const joined = host.invites.map(({ invite }) => api.joinMatch(host.id, invite));
  return [...(await Promise.all(joined)), host];
}

for (const game of ["rocket", "yukon"]) {
  test(`followers of ${game} miss and repeat nothing across take-backs`, async () => {
    const api = referee[game];
    const [ann, bob, sleeper] = await seated(api);
    const watcher = await api.spectate(ann.id);
    const logs = new Map([ann, bob, sleeper, watcher].map((match) => [match, []]));
    const hear = (match, news = match.news()) => {
      const kept = logs.get(match).filter(({ ply }) => ply <= (match.takenBackTo ?? ply));
      if (news) logs.set(match, [...kept, ...news.position.events]);
    };
    const watching = (async () => {
      for await (const news of watcher.updates()) hear(watcher, news);
    })();
    for (const ply of [3, 1, 4]) {
      while ((await Promise.all([ann.refresh(), bob.refresh()]))[0].position.ply < 7) {
        const mover = ann.myTurn ? ann : bob;
        const moves = mover.position.legal_moves;
        await mover.play(moves[ply % moves.length]);
      }
      if (ply === 3) await sleeper.refresh().then(() => hear(sleeper));
      await ann.propose({ kind: "take_back", ply });
      await bob.refresh();
      await bob.agree();
      hear(bob);
      assert.deepEqual([bob.position.ply, bob.takenBackTo], [ply, ply]);
    }
    await ann.resign();
    await watching;
    const { events } = (await api.spectate(ann.id)).position;
    for (const match of logs.keys()) {
      await match.refresh();
      hear(match);
      assert.deepEqual(logs.get(match), events);
    }
    assert.equal(sleeper.takenBackTo, 1);
  });
}

test("a club runs a match", async () => {
  const options = { managed: true, title: "Final", key: newKey(), idempotencyKey: "round 1" };
  const [ann, bob, club] = await seated(referee.rocket, options);
  assert.equal((await referee.rocket.createMatch({ players }, options)).id, club.id);
  assert.equal((await ann.preview("G6")).played[0].notation, "extend mr G6");
  await ann.propose({ kind: "cancel" });
  await bob.decline();
  await club.propose({ kind: "pause" });
  await assert.rejects(ann.play("G6"), { code: "paused" });
  assert.deepEqual([ann.myTurn, ann.view.proposal], [false, null]);
  const { invite } = await club.invite({ player: "Bob", revoke: true });
  const substitute = await referee.rocket.joinMatch(club.id, invite);
  assert.deepEqual((await bob.refresh()).you, []);
  await substitute.resign();
  const [one, other] = [await ann.rematch(), await substitute.rematch()];
  assert.deepEqual([other.id, other.myTurn], [one.id, true]);
  await club.delete();
  await club.delete();
  const left = await referee.matches(club.key);
  assert.deepEqual([left.length, left[0].match_id], [1, one.id]);
});

test("a webhook is verified", async (t) => {
  const [key, secret, receiver] = [newKey(), newWebhookSecret(), createServer()];
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  t.after(() => receiver.close());
  const url = `http://127.0.0.1:${receiver.address().port}/`;
  assert.deepEqual(await referee.setWebhook(key, url, secret), await referee.webhook(key));
  const posted = once(receiver, "request");
  await referee.yukon.createMatch({ players }, { key, title: "Zoë's" });
  const [request, response] = await posted;
  const [body, { headers }] = [await buffer(request), request];
  response.end();
  await referee.deleteWebhook(key);
  assert.deepEqual([await verifyWebhook(secret, body, headers)], await referee.matches(key));
  await assert.rejects(verifyWebhook(newWebhookSecret(), body, headers), BadSignature);
  await assert.rejects(verifyWebhook(secret, `${body} `, new Headers(headers)), BadSignature);
  await assert.rejects(verifyWebhook(secret, body, {}), BadSignature);
  t.mock.method(Date, "now", () => (Number(headers["webhook-timestamp"]) + 301) * 1000);
  await assert.rejects(verifyWebhook(secret, body, headers), BadSignature);
});
