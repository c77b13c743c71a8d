import java.nio.file.Files;
import java.util.List;
import referee.ApiClient;
import referee.api.StephensonsRocketApi;
import referee.model.*;

/** Fetches both pictures. It prints how each begins, and whether a name came through whole. */
public class Pictures {
  public static void main(String[] arguments) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    var api = new StephensonsRocketApi(client);
    var name = "Zo\u00eb";
    var token = api.startRocketGame(new RocketSetup().players(List.of(name, "Bob"))).getToken();
    var svg = api.drawRocketPicture(new RocketPictureRequest().token(token));
    System.out.println(svg.substring(0, 4) + " " + svg.contains(name));
    var png = api.drawRocketPng(new RocketPngRequest().token(token).width(400)).toPath();
    System.out.println(new String(Files.readAllBytes(png), 1, 3));
    Files.delete(png);
  }
}
