// What the browser keeps of matches. Later releases must still read it.
//
// It has one key of its own, with which it takes every seat, and any keys that other devices have
// passed on to it. For a match it may also have:
//   game      the game's id
//   invites   to its free seats, if the match was made here or they were asked for here
//   isListed  the referee lists it for a key of this browser, as it has that key as its host
//   isRematch its players are offered their seats, and need no invites
//   moved     the ply of the last move that was made here, and not by a standing order
//   unsent    {ply, moves, take_backs, player}, while the referee has not answered them
//   refused   the front page sent that move, and it was not made
//   hasSpare  a spare link has been made, or turned down

import { askForPersistentStorage } from "../common/safekeeping.js";
import { load, store, watch } from "../common/storage.js";

const KEYS = "referee.play.keys";
const MATCHES = "referee.play.matches";
const VERSION = 1;
const MOST_MATCHES = 200;
const unkept = new Map(); // What the browser has refused to store lasts until the page is left.

function read(name) {
  const value = unkept.get(name) ?? load(name);
  return value?.version === VERSION ? value : {};
}

function write(name, fields) {
  const value = { version: VERSION, ...fields };
  askForPersistentStorage();
  if (store(name, value)) unkept.delete(name);
  else unkept.set(name, value);
}

const isKey = (key) => typeof key === "string" && /^[\w.~+/=-]{22,200}$/.test(key);

function readKeys() {
  const { own, others } = read(KEYS);
  return { own: isKey(own) ? own : null, others: [others].flat().filter(isKey) };
}

export function allKeys() {
  const { own, others } = readKeys();
  return own ? [own, ...others] : others;
}

export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Made at its first use. A key from a link never becomes this one, as others may know it. */
export function ownKey() {
  const keys = readKeys();
  if (keys.own) return keys.own;
  const own = newSecret();
  write(KEYS, { ...keys, own });
  return own;
}

export function addKey(key) {
  const { own, others } = readKeys();
  if (isKey(key) && !allKeys().includes(key)) write(KEYS, { own, others: [...others, key] });
}

export const keysAreKept = () => !unkept.has(KEYS);
export const whenKeysChange = (listener) => watch(KEYS, listener);

/** Each has its `id`, and the latest is last. */
export function keptMatches() {
  return [read(MATCHES).matches].flat().filter((one) => typeof one?.id === "string");
}

export const keptMatch = (id) => keptMatches().find((one) => one.id === id) ?? {};

export function keepMatch(id, changes) {
  const others = keptMatches().filter((one) => one.id !== id);
  const changed = { ...keptMatch(id), id, ...changes };
  write(MATCHES, { matches: [...others, changed].slice(-MOST_MATCHES) });
}

export function forgetMatch(id) {
  if (keptMatch(id).id) write(MATCHES, { matches: keptMatches().filter((one) => one.id !== id) });
}
