// Plays Unity's part in the scene that its argument names, and throws at the first thing that is wrong.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class Play
{
    const string Query = "style=any&width=18&tilt=20&canvas=32x30&scale=2&cloth=%23a23";

    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void Send(MonoBehaviour script, string message) =>
        script.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(script, null);

    static TubeteikaHat Started(string seed)
    {
        var hat = new TubeteikaHat { seed = seed, parameters = Query.Replace("%23", "#") };
        Send(hat, "Start");
        return hat;
    }

    static void CheckShows(TubeteikaHat hat, string seed, string view)
    {
        TubeteikaImage image = TubeteikaHat.Context.Image($"/hat/{Uri.EscapeDataString(seed)}.png?view={view}&{Query}");
        Sprite sprite = hat.GetComponent<SpriteRenderer>().sprite;
        Texture2D texture = sprite.texture;
        IEnumerable<byte> shown = Enumerable.Range((int)sprite.rect.y, (int)sprite.rect.height).Reverse()
            .SelectMany(y => new ArraySegment<Color32>(texture.Applied, y * texture.width + (int)sprite.rect.x, (int)sprite.rect.width))
            .SelectMany(color => new[] { color.r, color.g, color.b, color.a });
        Check(shown.SequenceEqual(image.Rgba), $"shows {seed} from the {view}");
        Check(hat.seed == seed && texture.filterMode == FilterMode.Point, "keeps the seed, and does not smooth");
    }

    static void KeepsAHatWhenRefused()
    {
        const string Seed = "Зарина & \"co\"/#1?";
        TubeteikaHat hat = Started(Seed);
        CheckShows(hat, Seed, "front");
        hat.Face(new Vector2(1, -1));
        Check(hat.Wear("42"), "changes hats");
        CheckShows(hat, "42", "front-right");

        Check(!hat.Wear("1.0E10") && Debug.Errors.Single().Contains("floating-point"), "logs a refusal");
        CheckShows(hat, "42", "front-right");
        Send(hat, "OnDestroy");
    }

    static void Regenerates()
    {
        TubeteikaHat hat = Started("");
        CheckShows(hat, hat.seed, "front");
        Func<int, int> hatsInFrames = frames => Enumerable.Range(0, frames)
            .Select(_ => { Send(hat, "Update"); return hat.seed; }).Distinct().Count();
        Time.deltaTime = 0.25f;
        Check(hatsInFrames(40) == 1, "keeps the hat with no timer");
        hat.regenerateEvery = 1;
        Check(hatsInFrames(3) == 1 && hatsInFrames(40) == 10, "regenerates once a second");
        CheckShows(hat, hat.seed, "front");
        Check(UnityEngine.Object.Alive.Count == 9, "keeps one texture and its eight sprites");
        Send(hat, "OnDestroy");
    }

    static void KeepsAHatPutOnBeforeStart()
    {
        var hat = new TubeteikaHat { parameters = Query };
        hat.Wear("7");
        Sprite sprite = hat.GetComponent<SpriteRenderer>().sprite;
        Send(hat, "Start");
        Check(hat.GetComponent<SpriteRenderer>().sprite == sprite, "keeps an early hat");
        Send(hat, "OnDestroy");
    }

    static void StartsAfreshInPlayMode()
    {
        for (int session = 0; session < 2; session++)
        {
            typeof(TubeteikaHat).GetMethods(BindingFlags.Static | BindingFlags.NonPublic)
                .Single(method => method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))).Invoke(null, null);
            TubeteikaHat.Context.AddStyle("apricot", System.IO.File.ReadAllBytes("apricot.json"));
        }
    }

    static void Lives()
    {
        KeepsAHatWhenRefused();
        StartsAfreshInPlayMode();
        Regenerates();
        KeepsAHatPutOnBeforeStart();
        Check(UnityEngine.Object.Alive.Count == 0, "leaves nothing behind");
    }

    static void Sample()
    {
        var parade = new Parade();
        Send(parade, "Start");
        Time.deltaTime = Mathf.PI / 2;
        Send(parade, "Update");
        TubeteikaHat[] hats = GameObject.All.SelectMany(item => item.Components).OfType<TubeteikaHat>().ToArray();
        Check(hats.Select(hat => hat.seed).SequenceEqual(parade.seeds), "has a hat for each seed");
        Check(hats.All(hat => hat.GetComponent<SpriteRenderer>().sprite.rect.x > 0), "turns them");
    }

    static void Targets()
    {
        CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = "," } };
        Console.Write(TubeteikaContext.Target($"/hat/{"я/?"}.png?curve={2.5}&cloth={"#a23"}&seeds={new[] { 1UL, ulong.MaxValue }}&tilt={null}"));
    }

    static void Threads()
    {
        var hats = new TubeteikaContext();
        Func<int, string> draw = seed => Convert.ToBase64String(hats.Image($"/hat/{seed}.png").Rgba);
        IEnumerable<int> seeds = Enumerable.Range(0, 2000);
        string[] alone = seeds.Select(draw).ToArray();
        Check(seeds.AsParallel().WithDegreeOfParallelism(4).All(seed => draw(seed) == alone[seed]), "draws alike in each thread");
        hats.Dispose();
        try { draw(1); } catch (ObjectDisposedException) { Console.Write($"disposed {TubeteikaContext.Version}"); }
    }

    static void Example() => Send(new Hero(), "Start");

    static void Replays() => Replay.Run();

    static void Main(string[] words) => typeof(Play).GetMethod(words[0], BindingFlags.Static | BindingFlags.NonPublic).Invoke(null, null);
}
