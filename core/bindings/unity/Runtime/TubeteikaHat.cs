using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using static TubeteikaContext;

/// <summary>
/// A hat, for Unity 2021.2 or later. Give it a character to dress; or, for a loose hat, put it where the
/// centre of the rim should sit. A failure is logged, and leaves things as they were. A slow answer never
/// replaces a hat that was asked for later.
/// </summary>
[RequireComponent(typeof(SpriteRenderer))]
public sealed class TubeteikaHat : MonoBehaviour
{
    /// <summary>The seed to start with, and then that of the hat being worn. Empty is a random hat.</summary>
    public string seed = "";

    /// <summary>The service's address. Empty uses the library.</summary>
    public string server = "";

    /// <summary>If set, the hat goes on the head in each sprite that this shows. Its textures need Read/Write.</summary>
    public SpriteRenderer character;

    /// <summary>The parameters of dress, as a query such as "style=chust&amp;team=red". A server needs a fitted rig.</summary>
    public string characterParameters = "";

    /// <summary>The service's parameters for a loose hat, as a query.</summary>
    public string parameters = "generator=3&style=any&width=18";

    /// <summary>A loose hat's pixels to a unit of the world.</summary>
    public float pixelsPerUnit = 16;

    /// <summary>Seconds between calls of Regenerate. 0 keeps the hat.</summary>
    public float regenerateEvery;

    /// <summary>One of a lobby.</summary>
    [Serializable]
    public struct Player
    {
        /// <summary>Only the seed is needed.</summary>
        public string seed, style, team;
    }

    /// <summary>The library's generator, which all hats share. Add your own styles and rigs to it in Awake.</summary>
    public static TubeteikaContext Context => context.Value;

    /// <summary>What was found and guessed on the character's sheet. Each --flag that it names is a parameter.</summary>
    public string Report => costume?.Report ?? "";

    const int Directions = 8;

    static Lazy<TubeteikaContext> context = NewContext();

    // Unity's own generator is left alone, since a game may have seeded it.
    static readonly System.Random dice = new System.Random();

    TubeteikaLobby lobby;
    TubeteikaCostume costume;
    IDisposable owned;
    int place, facing, changes;
    float secondsWorn;

    SpriteRenderer Renderer => GetComponent<SpriteRenderer>();

    /// <summary>Puts on the hat of a seed. False if that is refused at once; a server refuses later.</summary>
    public bool Wear(string newSeed)
    {
        int change = ++changes;
        var source = new TubeteikaSource(server, this);
        void Own(IDisposable made, Action putOn)
        {
            if (change != changes)
            {
                made.Dispose();
                return;
            }
            putOn();
            (owned, seed) = (made, newSeed);
        }

        if (character == null)
        {
            LoadAtlas(source, Target($"seed={newSeed}"), strip => Own(strip, () => PutOn(strip, 0)));
            return !source.HasFailed;
        }
        var newCostume = new TubeteikaCostume(source, newSeed, Escaped(characterParameters));
        void Sewn() => Own(newCostume, () => PutOn(newCostume));
        Sprite shown = costume?.Undressed(character.sprite) ?? character.sprite;
        if (shown == null) Sewn();
        else newCostume.Sew(shown.texture, Sewn);
        return !source.HasFailed;
    }

    /// <summary>Puts on a random hat, and leaves its number in seed.</summary>
    public void Regenerate()
    {
        secondsWorn = 0;
        Wear(dice.Next().ToString());
    }

    /// <summary>Loads the hats of the players as one texture.</summary>
    public void LoadLobby(IList<Player> players, Action<TubeteikaLobby> loaded)
    {
        IEnumerable<string> Each(Func<Player, string> field) => players.Select(field).Select(item => string.IsNullOrEmpty(item) ? "none" : item);
        IEnumerable<string> seeds = players.Select(player => player.seed), styles = Each(player => player.style), teams = Each(player => player.team);
        IEnumerable<int> names = Enumerable.Range(0, players.Count); // by place, so that two players may share a seed
        LoadAtlas(new TubeteikaSource(server, this), Target($"seeds={seeds}&names={names}&styles={styles}&teams={teams}"), loaded);
    }

    /// <summary>Changes at once to the hat of one of a lobby's players, and keeps the facing.</summary>
    public void PutOn(TubeteikaLobby newLobby, int playerPlace)
    {
        TakeOff();
        (lobby, place) = (newLobby, playerPlace);
        Show();
    }

    /// <summary>Turns a loose hat toward a direction in the world (y up). Standing still keeps the view.</summary>
    public void Face(Vector2 direction)
    {
        if (direction == Vector2.zero) return;
        facing = Mathf.RoundToInt(Mathf.Atan2(direction.x, -direction.y) / (Mathf.PI / 4)) & 7;
        Show();
    }

    static Lazy<TubeteikaContext> NewContext() => new Lazy<TubeteikaContext>(() => new TubeteikaContext());

    // In the editor a static outlives play mode, and Awake would then add a style twice.
    [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
    static void ForgetContext()
    {
        if (context.IsValueCreated) context.Value.Dispose();
        context = NewContext();
    }

    void Start()
    {
        if (changes > 0) return; // another script has already asked for a hat
        if (string.IsNullOrWhiteSpace(seed)) Regenerate();
        else Wear(seed);
    }

    void Update()
    {
        if (regenerateEvery <= 0) return;
        secondsWorn += Time.deltaTime;
        if (secondsWorn >= regenerateEvery) Regenerate();
    }

    // Runs after the Animator has chosen this frame's sprite.
    void LateUpdate()
    {
        if (costume != null) Show();
    }

    void OnDestroy() => TakeOff();

    void PutOn(TubeteikaCostume newCostume)
    {
        TakeOff();
        costume = newCostume;
        Show();
    }

    void TakeOff()
    {
        changes++;
        secondsWorn = 0;
        if (costume != null && character != null) character.sprite = costume.Undressed(character.sprite);
        owned?.Dispose();
        (owned, lobby, costume) = (null, null, null);
    }

    void Show()
    {
        if (lobby != null) Renderer.sprite = lobby.views[Directions * place + facing];
        if (costume != null && character != null) character.sprite = costume.Dressed(character.sprite);
    }

    void LoadAtlas(TubeteikaSource source, string seeds, Action<TubeteikaLobby> loaded)
    {
        string query = $"views={Directions}&{seeds}&{Escaped(parameters)}";
        source.Json($"/atlas.json?{query}", descriptor =>
            source.Pixels($"/atlas.png?{query}", atlas => loaded(new TubeteikaLobby(descriptor, atlas, pixelsPerUnit))));
    }

    // Colours are typed in the inspector as #a8232f.
    static string Escaped(string query) => query.Replace("#", "%23");
}
