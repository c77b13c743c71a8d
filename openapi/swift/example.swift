// Plays a game of Stephenson's Rocket, and a match of Gold am Yukon against the computer.

import Foundation
import Referee

let players = ["Ann", "Bob"]

func playGame(players: [String]) async throws -> [String] {
    let api = StephensonsRocketAPI.self
    var position = try await api.startRocketGame(rocketSetup: RocketSetup(players: players))
    while position.result == nil {
        let request = RocketMovesRequest(token: position.token, moves: [position.legalMoves[0]])
        position = try await api.applyRocketMoves(rocketMovesRequest: request)
    }
    return position.result!.winners
}

func playMatch(players: [String]) async throws -> [String] {
    let api = GoldAmYukonAPI.self
    let computers = [Computer(player: "Bob", level: .easy)]
    let request = YukonMatchRequest(setup: YukonSetup(players: players), computers: computers)
    let created = try await api.createYukonMatch(yukonMatchRequest: request)
    let (id, invite) = (created.match.matchId, YukonJoinRequest(invite: created.invites[0].invite))
    var match = try await api.joinYukonMatch(id: id, yukonJoinRequest: invite)
    while match.outcome == nil {
        let (position, after) = (match.position, match.revision)
        if position.toAct == "Ann" {
            let move = YukonMatchMovesRequest(ply: position.ply, moves: [position.legalMoves[0]])
            match = try await api.playYukonMatchMoves(id: id, yukonMatchMovesRequest: move)
        } else {
            match = try await api.getYukonMatch(id: id, after: after, wait: 25, since: position.ply)
        }
    }
    return match.outcome!.winners
}

RefereeAPIConfiguration.shared.basePath = CommandLine.arguments[1]
RefereeAPIConfiguration.shared.customHeaders["Authorization"] = "Bearer \(UUID())"
print("Winners of the game:", try await playGame(players: players))
print("Winners of the match:", try await playMatch(players: players))
