// Plays a game of Stephenson's Rocket, and a match of Gold am Yukon against the computer.
package main

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"log"
	"net/http"
	"os"

	"bot/referee"
)

var players = []string{"Ann", "Bob"}

func must[Answer any](answer Answer, _ *http.Response, err error) Answer {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func playGame(client *referee.APIClient) []string {
	api, ctx := client.StephensonsRocketAPI, context.Background()
	setup := referee.RocketSetup{Players: players}
	position := must(api.StartRocketGame(ctx).RocketSetup(setup).Execute())
	for position.Result.Get() == nil {
		request := referee.RocketMovesRequest{Token: position.Token, Moves: position.LegalMoves[:1]}
		position = must(api.ApplyRocketMoves(ctx).RocketMovesRequest(request).Execute())
	}
	return position.Result.Get().Winners
}

func playMatch(client *referee.APIClient) []string {
	key := make([]byte, 32)
	if _, err := rand.Read(key); err != nil {
		log.Fatal(err)
	}
	api, ctx := client.GoldAmYukonAPI, context.Background()
	ctx = context.WithValue(ctx, referee.ContextAccessToken, hex.EncodeToString(key))
	request := referee.YukonMatchRequest{
		Setup:     referee.YukonSetup{Players: players},
		Computers: []referee.Computer{{Player: "Bob", Level: "easy"}},
	}
	created := must(api.CreateYukonMatch(ctx).YukonMatchRequest(request).Execute())
	id, invite := created.Match.MatchId, referee.YukonJoinRequest{Invite: created.Invites[0].Invite}
	match := must(api.JoinYukonMatch(ctx, id).YukonJoinRequest(invite).Execute())
	for match.Outcome.Get() == nil {
		if position := match.Position; position.GetToAct() == "Ann" {
			move := referee.YukonMatchMovesRequest{Ply: position.Ply, Moves: position.LegalMoves[:1]}
			match = must(api.PlayYukonMatchMoves(ctx, id).YukonMatchMovesRequest(move).Execute())
		} else {
			next := api.GetYukonMatch(ctx, id).After(match.Revision).Wait(25).Since(position.Ply)
			match = must(next.Execute())
		}
	}
	return match.Outcome.Get().Winners
}

func main() {
	config := referee.NewConfiguration()
	config.Servers[0].URL = os.Args[1]
	client := referee.NewAPIClient(config)
	fmt.Println("Winners of the game:", playGame(client))
	fmt.Println("Winners of the match:", playMatch(client))
}
