// Plays a game of Stephenson's Rocket, and a match of Gold am Yukon against the computer.

using Microsoft.Extensions.DependencyInjection;
using Referee.Api;
using Referee.Client;
using Referee.Extensions;
using Referee.Model;

List<string> players = ["Ann", "Bob"];
var services = new ServiceCollection();
services.AddApi(options => options
    .AddTokens(new BearerToken(Guid.NewGuid().ToString()))
    .AddApiHttpClients(client => client.BaseAddress = new Uri(args[0])));
using var provider = services.BuildServiceProvider();

var game = await PlayGame(provider.GetRequiredService<IStephensonsRocketApi>());
Console.WriteLine($"Winners of the game: {string.Join(", ", game)}");
var match = await PlayMatch(provider.GetRequiredService<IGoldAmYukonApi>());
Console.WriteLine($"Winners of the match: {string.Join(", ", match)}");

async Task<List<string>> PlayGame(IStephensonsRocketApi api)
{
    var position = (await api.StartRocketGameAsync(new RocketSetup(players))).Ok()!;
    while (position.Result is null)
    {
        var request = new RocketMovesRequest(position.Token, position.LegalMoves[..1]);
        position = (await api.ApplyRocketMovesAsync(request)).Ok()!;
    }
    return position.Result.Winners;
}

async Task<List<string>> PlayMatch(IGoldAmYukonApi api)
{
    List<Computer> computers = [new("Bob", ComputerLevel.Easy)];
    var request = new YukonMatchRequest(new YukonSetup(players), computers);
    var created = (await api.CreateYukonMatchAsync(request)).Created()!;
    var (id, invite) = (created.Match.MatchId, new YukonJoinRequest(created.Invites[0].VarInvite));
    var view = (await api.JoinYukonMatchAsync(id, invite)).Ok()!;
    while (view.Outcome is null)
    {
        var position = view.Position;
        if (position.ToAct == "Ann")
        {
            var move = new YukonMatchMovesRequest(position.Ply, position.LegalMoves[..1]);
            view = (await api.PlayYukonMatchMovesAsync(id, move)).Ok()!;
        }
        else
        {
            view = (await api.GetYukonMatchAsync(id, view.Revision, 25, position.Ply)).Ok()!;
        }
    }
    return view.Outcome.Winners;
}
