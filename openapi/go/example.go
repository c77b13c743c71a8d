package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"bot/referee"
)

func main() {
	config := referee.NewConfiguration()
	config.Servers[0].URL = os.Args[1]
	api, ctx := referee.NewAPIClient(config).StephensonsRocketAPI, context.Background()

	setup := referee.RocketSetup{Players: []string{"Ann", "Bob"}}
	position, _, err := api.StartRocketGame(ctx).RocketSetup(setup).Execute()
	for err == nil && position.Result.Get() == nil {
		request := referee.RocketMovesRequest{Token: position.Token, Moves: position.LegalMoves[:1]}
		position, _, err = api.ApplyRocketMoves(ctx).RocketMovesRequest(request).Execute()
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Winners:", position.Result.Get().Winners)
}
