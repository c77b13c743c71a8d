// What is known of a match, from answers that may overlap and arrive in any order.

import type { Outcome, Seat } from "./schema.js";

const BY_PLY = ["events", "played"] as const;
type Lists = { [Name in (typeof BY_PLY)[number]]?: { ply: number }[] };

export interface MatchPosition extends Lists {
  ply: number;
  to_act: string | null;
}

/** What the matches of all games have. */
export interface MatchView {
  match_id: string;
  revision: number;
  outcome: Outcome | null;
  seats: Seat[];
  you: { player: string; orders: object }[];
  position: MatchPosition;
}

/** `latest` never goes back, and every ply up to it is in the news exactly once. */
export class Follower<View extends MatchView> {
  /** Counts this client's joins and orders, as `you` can change within a revision. */
  ownChanges = 0;
  private unread: Lists;
  private told: number | undefined;

  constructor(public latest: View) {
    this.unread = lists(latest, -1);
  }

  get ply(): number {
    return this.latest.position.ply;
  }

  /**
   * Take in an answer with the plies after `since`. False if that would leave a gap.
   * `ownChanges` is as it was when the request was sent.
   */
  take(answer: View, since: number, ownChanges: number): boolean {
    let known = this.latest;
    if (answer.revision < known.revision) return true;
    if (since > this.ply) return false;
    if (answer.revision > known.revision) {
      const fresh = lists(answer, this.ply);
      for (const name of BY_PLY) if (fresh[name]) (this.unread[name] ??= []).push(...fresh[name]);
      known = { ...answer, position: { ...answer.position, ...fresh } };
    }
    this.latest = { ...known, you: (ownChanges === this.ownChanges ? answer : this.latest).you };
    return true;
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
    return { ...latest, position: { ...latest.position, ...unread } };
  }
}

/** The caller's seat, if that is to act. A computer plays a seat that has forfeited. */
export function seatToAct({ position, seats, you }: MatchView): MatchView["you"][0] | undefined {
  if (seats.some((seat) => seat.player === position.to_act && seat.forfeit)) return undefined;
  return you.find((seat) => seat.player === position.to_act);
}

function lists({ position }: MatchView, after: number): Lists {
  const found: Lists = {};
  for (const name of BY_PLY) {
    if (position[name]) found[name] = position[name].filter((each) => each.ply > after);
  }
  return found;
}
