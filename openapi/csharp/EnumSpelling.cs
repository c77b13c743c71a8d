namespace Referee.Client;

public partial class HostConfiguration
{
    // The first converter would send an enum in a list by its name in C#: `TakeToken` for
    // `take_token`. Without it, each enum's own converter is used.
    partial void OnHostConfigurationCreated() => _jsonOptions.Converters.RemoveAt(0);
}
