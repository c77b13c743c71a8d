import java.util.List;
import java.util.UUID;
import referee.ApiClient;
import referee.ApiException;
import referee.api.GoldAmYukonApi;
import referee.api.StephensonsRocketApi;
import referee.model.*;

/** Plays a game of Stephenson's Rocket, and a match of Gold am Yukon against the computer. */
public class Example {
  static final List<String> PLAYERS = List.of("Ann", "Bob");

  static List<String> playGame(ApiClient client) throws ApiException {
    var api = new StephensonsRocketApi(client);
    var position = api.startRocketGame(new RocketSetup().players(PLAYERS));
    while (position.getResult() == null) {
      var request = new RocketMovesRequest().token(position.getToken());
      position = api.applyRocketMoves(request.addMovesItem(position.getLegalMoves().get(0)));
    }
    return position.getResult().getWinners();
  }

  static List<String> playMatch(ApiClient client) throws ApiException {
    var key = UUID.randomUUID();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + key));
    var api = new GoldAmYukonApi(client);
    var computer = new Computer().player("Bob").level(Computer.LevelEnum.EASY);
    var request = new YukonMatchRequest().setup(new YukonSetup().players(PLAYERS));
    var created = api.createYukonMatch(request.addComputersItem(computer), null);
    var id = created.getMatch().getMatchId();
    var invite = created.getInvites().get(0).getInvite();
    var match = api.joinYukonMatch(id, new YukonJoinRequest().invite(invite));
    while (match.getOutcome() == null) {
      var position = match.getPosition();
      if ("Ann".equals(position.getToAct())) {
        var move = new YukonMatchMovesRequest().ply(position.getPly());
        match = api.playYukonMatchMoves(id, move.addMovesItem(position.getLegalMoves().get(0)));
      } else {
        int after = match.getRevision(), since = position.getPly();
        match = api.getYukonMatch(id, after, 25.0, since, null, null, null);
      }
    }
    return match.getOutcome().getWinners();
  }

  public static void main(String[] arguments) throws ApiException {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    System.out.println("Winners of the game: " + playGame(client));
    System.out.println("Winners of the match: " + playMatch(client));
  }
}
