//! Plays a game of Stephenson's Rocket, and a match of Gold am Yukon against the computer.
//! The key comes from the crate `uuid`, with its feature `v4`.

use referee::apis::configuration::Configuration;
use referee::apis::{gold_am_yukon_api as yukon, stephensons_rocket_api as rocket};
use referee::models::*;

type Winners = Result<Vec<String>, Box<dyn std::error::Error>>;

fn players() -> Vec<String> {
    vec!["Ann".into(), "Bob".into()]
}

fn play_game(server: &Configuration) -> Winners {
    let mut position = rocket::start_rocket_game(server, RocketSetup::new(players()))?;
    loop {
        if let Some(result) = position.result {
            return Ok(result.winners);
        }
        let mut request = RocketMovesRequest::new(position.token);
        request.moves = Some(position.legal_moves[..1].to_vec());
        position = rocket::apply_rocket_moves(server, request)?;
    }
}

fn play_match(server: &Configuration) -> Winners {
    let mut request = YukonMatchRequest::new(YukonSetup::new(players()));
    request.computers = Some(vec![Computer::new("Bob".into(), computer::Level::Easy)]);
    let created = yukon::create_yukon_match(server, request, None)?;
    let id = &created.r#match.match_id;
    let invite = YukonJoinRequest::new(created.invites[0].invite.clone());
    let mut view = yukon::join_yukon_match(server, id, invite)?;
    loop {
        if let Some(outcome) = view.outcome {
            return Ok(outcome.winners);
        }
        view = if view.position.to_act.as_deref() == Some("Ann") {
            let mut request = YukonMatchMovesRequest::new(view.position.ply);
            request.moves = Some(view.position.legal_moves[..1].to_vec());
            yukon::play_yukon_match_moves(server, id, request)?
        } else {
            let (after, since) = (Some(view.revision), Some(view.position.ply));
            yukon::get_yukon_match(server, id, after, Some(25.0), since, None, None, None)?
        };
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server = Configuration {
        base_path: std::env::args().nth(1).ok_or("Give the server's URL.")?,
        bearer_access_token: Some(uuid::Uuid::new_v4().to_string()),
        ..Configuration::default()
    };
    println!("Winners of the game: {:?}", play_game(&server)?);
    println!("Winners of the match: {:?}", play_match(&server)?);
    Ok(())
}
