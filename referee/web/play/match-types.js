// What the views of a match know of the referee's Match, and of the session in match.js.

/**
 * @typedef {{player: string, key: string}} OwnSeat
 * @typedef {{player: string, level: string | null, joined: boolean, forfeit: string | null}} Seat
 * @typedef {{ply: number, player: string, notation: string}} Played
 * @typedef {{ply: number, text: string}} Told
 * @typedef {{kind: string, ply?: number | null, player?: string | null}} Subject
 * @typedef {Subject & {by: string, waiting_for: string[]}} Proposal
 * @typedef {{game: string, match: string, key?: string}} Home The address of a match.
 *
 * @typedef {object} MatchView
 * @property {string} match_id
 * @property {Seat[]} seats
 * @property {boolean} paused
 * @property {boolean} managed
 * @property {Proposal | null} proposal
 * @property {number | null} seconds_per_move
 *
 * @typedef {object} State
 * @property {{played: Played[], events: Told[], viewer?: string | null}} game
 * @property {MatchView} match
 * @property {OwnSeat[]} mine
 * @property {string | undefined} hostKey
 * @property {Proposal | null} declined
 *
 * @typedef {object} Session
 * @property {State} state
 * @property {OwnSeat[]} voters
 * @property {boolean} isUnstarted
 * @property {(subject: Subject, key: string) => Promise<void>} propose
 * @property {(key: string) => Promise<void>} decline
 * @property {(seat: OwnSeat, revoke?: boolean) => Promise<string>} inviteDevice
 * @property {(player: string) => Promise<void>} reinvite
 */

export {};
