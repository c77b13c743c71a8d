// Plays a game of Stephenson's Rocket, and a match of Gold am Yukon against the computer.

import 'dart:convert';
import 'dart:math';

import 'package:referee/api.dart';

const players = ['Ann', 'Bob'];

Future<List<String>> playGame(ApiClient client) async {
  final api = StephensonsRocketApi(client);
  var position = (await api.startRocketGame(RocketSetup(players: players)))!;
  while (position.result == null) {
    final moves = Optional.present([position.legalMoves.first]);
    final request = RocketMovesRequest(token: position.token, moves: moves);
    position = (await api.applyRocketMoves(request))!;
  }
  return position.result!.winners;
}

Future<List<String>> playMatch(ApiClient client) async {
  final key = base64Url.encode(List.generate(32, (_) => Random.secure().nextInt(256)));
  final api = GoldAmYukonApi(client..addDefaultHeader('Authorization', 'Bearer $key'));
  final computers = Optional.present([Computer(player: 'Bob', level: ComputerLevel.easy)]);
  final request = YukonMatchRequest(setup: YukonSetup(players: players), computers: computers);
  final created = (await api.createYukonMatch(request))!;
  final id = created.match.matchId;
  var match = (await api.joinYukonMatch(id, YukonJoinRequest(invite: created.invites[0].invite)))!;
  while (match.outcome == null) {
    final position = match.position;
    if (position.toAct == 'Ann') {
      final moves = Optional.present([position.legalMoves.first]);
      final request = YukonMatchMovesRequest(ply: position.ply, moves: moves);
      match = (await api.playYukonMatchMoves(id, request))!;
    } else {
      match = (await api.getYukonMatch(id, after: match.revision, wait: 25, since: position.ply))!;
    }
  }
  return match.outcome!.winners;
}

Future<void> main(List<String> arguments) async {
  final client = ApiClient(basePath: arguments[0]);
  print('Winners of the game: ${await playGame(client)}');
  print('Winners of the match: ${await playMatch(client)}');
  client.client.close();
}
