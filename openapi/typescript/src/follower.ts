// What is known of a match, from answers that may overlap and arrive in any order.

import type { Notice, Outcome, Proposal, Seat } from "./schema.js";

const BY_PLY = ["events", "played"] as const;
type Lists = { [Name in (typeof BY_PLY)[number]]?: { ply: number }[] };

export interface MatchPosition extends Lists {
  ply: number;
  to_act: string | null;
  legal_moves: readonly unknown[];
  state: object;
}

/** What the matches of all games have. */
export interface MatchView {
  match_id: string;
  revision: number;
  outcome: Outcome | null;
  seats: Seat[];
  notices: Notice[];
  paused: boolean;
  proposal: Proposal | null;
  take_backs: number;
  you: { player: string; orders: object }[];
  position: MatchPosition;
}

/** `latest` never goes to an older revision, and each of its plies is in the news once. */
export class Follower<View extends MatchView> {
  /** Counts this client's joins and orders, as `you` can change within a revision. */
  ownChanges = 0;
  /** Of the latest news. */
  takenBackTo: number | undefined;
  private unread: Lists;
  private untoldTakeBack: number | undefined;
  private told: number | undefined;

  constructor(
    public latest: View,
    private readonly listsAllMoves: boolean,
  ) {
    this.unread = lists(latest, -1);
  }

  get ply(): number {
    return this.latest.position.ply;
  }

  /**
   * Take in an answer with the plies after `since`, or else give the `since` that it needs.
   * `ownChanges` is as it was when the request was sent.
   */
  take(answer: View, since: number, ownChanges: number): number | undefined {
    const known = this.latest;
    if (answer.revision < known.revision) return undefined;
    const kept = pliesInCommon(known, answer);
    if (Math.min(since, answer.position.ply) > kept) return kept;
    const isCurrent = ownChanges === this.ownChanges;
    // It has the view of other seats than the key holds now.
    if (!isCurrent && players(answer) !== players(known)) return kept;
    if (answer.take_backs > known.take_backs) {
      this.untoldTakeBack = Math.min(kept, this.untoldTakeBack ?? kept);
      for (const name of BY_PLY) this.unread[name] &&= this.unread[name].filter((x) => x.ply <= kept);
    }
    // Within a revision, a join can bring another view of the same plies.
    let position = { ...answer.position, ...lists(known, -1) };
    if (answer.revision > known.revision) {
      const fresh = lists(answer, kept);
      for (const name of BY_PLY) if (fresh[name]) (this.unread[name] ??= []).push(...fresh[name]);
      position = { ...answer.position, ...fresh };
    }
    // An outage moves the deadline within a revision.
    const { you } = isCurrent ? answer : known;
    this.latest = { ...answer, position, you };
    return undefined;
  }

  takeOwnChange(answer: View): void {
    this.ownChanges++;
    this.latest = { ...this.latest, you: answer.you };
  }

  /** The match with all the plies not yet told, or nothing if this revision has been. */
  news(): View | undefined {
    const { latest, unread } = this;
    if (this.told === latest.revision) return undefined;
    [this.told, this.unread] = [latest.revision, {}];
    [this.takenBackTo, this.untoldTakeBack] = [this.untoldTakeBack, undefined];
    return { ...latest, position: { ...latest.position, ...unread } };
  }

  /** The caller's seat, if that is to act. A computer plays a seat that has forfeited. */
  seatToAct(): MatchView["you"][0] | undefined {
    const { position, seats, you, paused } = this.latest;
    if (paused || this.isUnstarted()) return undefined;
    if (seats.some((seat) => seat.player === position.to_act && seat.forfeit)) return undefined;
    return you.find((seat) => seat.player === position.to_act);
  }

  /** A match with secrets shows no move until every person has joined. */
  private isUnstarted(): boolean {
    const { position, seats } = this.latest;
    if (position.ply || position.legal_moves.length || seats.every((x) => x.joined)) return false;
    // Only a game with secrets keeps the number of its throws and draws to itself.
    const { dice } = position.state as { dice?: { rolls?: number | null } };
    return this.listsAllMoves || dice?.rolls === null;
  }
}

function players({ you }: MatchView): string {
  return JSON.stringify(you.map((seat) => seat.player));
}

function pliesInCommon(known: MatchView, later: MatchView): number {
  const missed = later.take_backs - known.take_backs;
  const plies = later.notices.filter(({ kind }) => kind === "taken_back").map(({ ply }) => ply);
  if (missed > plies.length) return 0; // A match keeps only so many notices.
  return Math.min(known.position.ply, ...plies.slice(plies.length - missed));
}

function lists({ position }: MatchView, after: number): Lists {
  const found: Lists = {};
  for (const name of BY_PLY) {
    if (position[name]) found[name] = position[name].filter((each) => each.ply > after);
  }
  return found;
}
