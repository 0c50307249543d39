using System;
using System.Text;
using UnityEngine;
using UnityEngine.Networking;

/// <summary>
/// One errand to the library, which answers at once, or to a server, which answers later. A failure
/// is logged and ends it.
/// </summary>
sealed class TubeteikaSource
{
    readonly string server;
    readonly UnityEngine.Object asker;

    public TubeteikaSource(string server, UnityEngine.Object asker) => (this.server, this.asker) = (server, asker);

    public bool HasFailed { get; private set; }

    bool IsLibrary => string.IsNullOrWhiteSpace(server);

    public void Json(string target, Action<string> answered)
    {
        if (IsLibrary) Attempt(() => answered(TubeteikaHat.Context.Text(target)));
        else Get(target, "application/json", body => answered(Encoding.UTF8.GetString(body)));
    }

    public void Pixels(string target, Action<TubeteikaPixels> answered)
    {
        if (IsLibrary) Attempt(() => answered(new TubeteikaPixels(TubeteikaHat.Context.Image(target))));
        else Get(target, "image/png", png => answered(TubeteikaPixels.FromPng(png)));
    }

    /// <summary>Gives the sheet in its hat, and what was found and guessed.</summary>
    public void Dress(string seed, string query, TubeteikaPixels sheet, Action<TubeteikaPixels, string> dressed)
    {
        if (IsLibrary)
        {
            var (image, report, _) = TubeteikaHat.Context.Dress(TubeteikaContext.Target($"/dress/{seed}.png?") + query, sheet.ToImage());
            dressed(new TubeteikaPixels(image).Sized(sheet), report);
            return;
        }
        if (!$"&{query}".Contains("&rig=")) throw new TubeteikaException("a server needs a rig, which `tubeteika fit` makes");
        // A rig of format 1 refuses hair, so its mask, which would cut a whole character, never comes.
        string target = TubeteikaContext.Target($"/sheet/{seed}.png?") + query + ($"&{query}".Contains("&hair=") ? "" : "&hair=tuck");
        Pixels(target, hat => Pixels($"{target}&map=mask", mask => dressed(hat.Sized(sheet).Underlay(sheet, mask), "")));
    }

    public void Attempt(Action step)
    {
        try
        {
            step();
        }
        catch (TubeteikaException refusal)
        {
            HasFailed = true;
            Debug.LogError($"tubeteika: {refusal.Message}", asker);
        }
    }

    void Get(string target, string type, Action<byte[]> answered)
    {
        var request = UnityWebRequest.Get(server.Trim().TrimEnd('/') + target);
        request.timeout = 10;
        request.SendWebRequest().completed += _ =>
        {
            using (request) Attempt(() => answered(BodyOf(request, type)));
        };
    }

    // A proxy, or a hotel's network, may answer with a page of its own under any status.
    static byte[] BodyOf(UnityWebRequest request, string type)
    {
        if (request.result == UnityWebRequest.Result.ConnectionError) throw new TubeteikaException(request.error);
        string given = request.GetResponseHeader("Content-Type") ?? "";
        if (request.result == UnityWebRequest.Result.Success && given.StartsWith(type)) return request.downloadHandler.data;
        throw new TubeteikaException(given.StartsWith("application/problem+json")
            ? JsonUtility.FromJson<Problem>(request.downloadHandler.text).detail
            : $"HTTP {request.responseCode}, and not the service's answer");
    }

    [Serializable] sealed class Problem { public string detail = ""; }
}
