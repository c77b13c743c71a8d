// Plays a game of Stephenson's Rocket, and a match of Gold am Yukon against the computer.

import java.time.Duration
import java.util.UUID
import okhttp3.OkHttpClient
import referee.apis.GoldAmYukonApi
import referee.apis.StephensonsRocketApi
import referee.models.*

val players = listOf("Ann", "Bob")

fun playGame(url: String): List<String> {
    val api = StephensonsRocketApi(url)
    var position = api.startRocketGame(RocketSetup(players))
    while (position.result == null) {
        val request = RocketMovesRequest(position.token, position.legalMoves.take(1))
        position = api.applyRocketMoves(request)
    }
    return position.result!!.winners
}

fun playMatch(url: String): List<String> {
    // OkHttp would give up after 10 seconds, and a wait may take 25.
    val http = OkHttpClient.Builder().readTimeout(Duration.ofSeconds(60)).build()
    val key = UUID.randomUUID().toString()
    val api = GoldAmYukonApi(url, http).apply { accessTokenProvider = { key } }
    val computers = listOf(Computer("Bob", ComputerLevel.easy))
    val created = api.createYukonMatch(YukonMatchRequest(YukonSetup(players), computers))
    val id = created.match.matchId
    var match = api.joinYukonMatch(id, YukonJoinRequest(created.invites[0].invite))
    while (match.outcome == null) {
        val position = match.position
        match = if (position.toAct == "Ann") {
            val request = YukonMatchMovesRequest(position.ply, position.legalMoves.take(1))
            api.playYukonMatchMoves(id, request)
        } else {
            api.getYukonMatch(id, after = match.revision, wait = 25.0, since = position.ply)
        }
    }
    return match.outcome!!.winners
}

fun main(arguments: Array<String>) {
    println("Winners of the game: ${playGame(arguments[0])}")
    println("Winners of the match: ${playMatch(arguments[0])}")
}
