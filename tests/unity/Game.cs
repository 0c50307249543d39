// A game that uses the package, as ../clients/recipe.js describes, over UnityEngine.cs. $SETUP is its setup, in JSON.
// For a screenshot it prints the sprite's pixels and pivot, which unity.test.js draws.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;

public static class Game
{
    public class Grid { public int w, h; }

    public class Setup
    {
        public string action, server, seed, query, rigText, sheet;
        public bool isSlicedClose;
        public TubeteikaHat.Player[] players;
        public float[][] walk;
        public Grid grid;
    }

    static readonly Setup setup = JsonUtility.FromJson<Setup>(Environment.GetEnvironmentVariable("SETUP"));
    static readonly TubeteikaHat hat = new TubeteikaHat { server = setup.server, parameters = setup.query, characterParameters = setup.query };
    static readonly SpriteRenderer renderer = hat.GetComponent<SpriteRenderer>();

    static void Main()
    {
        if (setup.server == null) TubeteikaHat.Context.AddRig("hero", System.Text.Encoding.UTF8.GetBytes(setup.rigText));
        switch (setup.action)
        {
            case "walk": hat.Wear(setup.seed); Wait(); TakeSteps(); break;
            case "lobby": hat.LoadLobby(setup.players, ShowLobby); Wait(); break;
            case "dress": Dress(); break;
            case "change": Change(); break;
        }
    }

    // Lets a server's answers come, the last asked for first. Ends the game if anything was reported.
    static void Wait()
    {
        while (AsyncOperation.Pending.Count > 0) AsyncOperation.Pending[^1].Complete();
        if (Debug.Errors.Count == 0) return;
        Console.Error.WriteLine(Debug.Errors[0]);
        Environment.Exit(1);
    }

    static void Face(float[] step) => hat.Face(new Vector2 { x = step[0], y = -step[1] });

    static void TakeSteps()
    {
        foreach (float[] step in setup.walk)
        {
            Face(step);
            Shoot();
        }
    }

    static void ShowLobby(TubeteikaLobby lobby)
    {
        if (lobby.views.Any(view => view.texture != lobby.texture)) throw new Exception("the lobby has two textures");
        for (int place = 0; place < setup.players.Length; place++)
        {
            hat.PutOn(lobby, place);
            TakeSteps();
        }
    }

    static void Change()
    {
        hat.Wear("first");
        Wait();
        Face(setup.walk[0]);
        hat.Wear("overtaken");
        hat.Wear(setup.seed);
        Wait();
        if (UnityEngine.Object.Alive.Count != 9) throw new Exception("more is kept than one texture and its eight sprites");
        Shoot();
    }

    static void Dress()
    {
        var sheet = new Texture2D(2, 2, TextureFormat.RGBA32, false);
        sheet.LoadImage(File.ReadAllBytes(setup.sheet));
        hat.character = renderer;
        renderer.sprite = Slice(sheet, 0, 0);
        hat.Wear("overtaken");
        hat.Wear(setup.seed);
        Wait();
        for (int y = sheet.height - setup.grid.h; y >= 0; y -= setup.grid.h)
        {
            for (int x = 0; x < sheet.width; x += setup.grid.w)
            {
                renderer.sprite = Slice(sheet, x, y); // as an Animator would
                typeof(TubeteikaHat).GetMethod("LateUpdate", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(hat, null);
                Shoot();
            }
        }
    }

    // The pivot is at the top left of the grid's frame.
    static Sprite Slice(Texture2D sheet, int left, int bottom)
    {
        var kept = (from y in Enumerable.Range(bottom, setup.grid.h)
                    from x in Enumerable.Range(left, setup.grid.w)
                    where !setup.isSlicedClose || sheet.Applied[y * sheet.width + x].a > 0
                    select (x, y)).ToArray();
        int minX = kept.Min(at => at.x), minY = kept.Min(at => at.y);
        var rect = new Rect(minX, minY, kept.Max(at => at.x) + 1 - minX, kept.Max(at => at.y) + 1 - minY);
        var pivot = new Vector2((left - minX) / rect.width, (bottom + setup.grid.h - minY) / rect.height);
        return Sprite.Create(sheet, rect, pivot, 16, 0, SpriteMeshType.FullRect);
    }

    // Prints the width, the pivot from the top left, and RGBA from the top row down.
    static void Shoot()
    {
        Sprite sprite = renderer.sprite;
        Texture2D texture = sprite.texture;
        if (!UnityEngine.Object.Alive.Contains(texture) || texture.filterMode != FilterMode.Point) throw new Exception("the texture is destroyed or smoothed");
        Rect rect = sprite.rect;
        byte[] rgba = Enumerable.Range((int)rect.y, (int)rect.height).Reverse()
            .SelectMany(y => new ArraySegment<Color32>(texture.Applied, y * texture.width + (int)rect.x, (int)rect.width))
            .SelectMany(color => new[] { color.r, color.g, color.b, color.a }).ToArray();
        Console.WriteLine($"{rect.width} {Math.Round(sprite.pivot.x)} {Math.Round(rect.height - sprite.pivot.y)} {Convert.ToBase64String(rgba)}");
    }
}
