using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

/// <summary>A character's sheets with a hat on, and for each of its sprites the same part of those.</summary>
sealed class TubeteikaCostume : IDisposable
{
    sealed class Sheet
    {
        public Texture2D texture; // null while it is on the way, or if it has been refused
        public bool[] isCap;      // the pixels that were empty, and are no longer
    }

    readonly TubeteikaSource source;
    readonly string seed, query;
    readonly Dictionary<Texture2D, Sheet> sheets = new Dictionary<Texture2D, Sheet>();
    readonly Dictionary<Sprite, Sprite> dressedOf = new Dictionary<Sprite, Sprite>(), bareOf = new Dictionary<Sprite, Sprite>();
    bool isDisposed;

    public TubeteikaCostume(TubeteikaSource source, string seed, string query) => (this.source, this.seed, this.query) = (source, seed, query);

    public string Report { get; private set; } = "";

    /// <summary>Starts to dress a sheet, and calls back once that has succeeded.</summary>
    public void Sew(Texture2D texture, Action sewn = null) => source.Attempt(() =>
    {
        Sheet sheet = sheets[texture] = new Sheet();
        var bare = new TubeteikaPixels(texture);
        source.Dress(seed, query, bare, (dressed, report) =>
        {
            if (isDisposed) return;
            sheet.texture = dressed.ToTexture();
            sheet.isCap = bare.Colors.Zip(dressed.Colors, (before, after) => before.a == 0 && after.a > 0).ToArray();
            Report = report;
            sewn?.Invoke();
        });
    });

    /// <summary>Gives the sprite itself until its sheet is dressed.</summary>
    public Sprite Dressed(Sprite sprite)
    {
        if (sprite == null || bareOf.ContainsKey(sprite)) return sprite;
        if (dressedOf.TryGetValue(sprite, out Sprite frame)) return frame;
        if (!sheets.ContainsKey(sprite.texture)) Sew(sprite.texture);
        Sheet sheet = sheets[sprite.texture];
        if (sheet.texture == null) return sprite;
        Rect bare = sprite.rect, rect = WithCap(sheet, bare);
        var pivot = new Vector2((bare.x + sprite.pivot.x - rect.x) / rect.width, sprite.pivot.y / rect.height);
        frame = dressedOf[sprite] = Sprite.Create(sheet.texture, rect, pivot, sprite.pixelsPerUnit, 0, SpriteMeshType.FullRect);
        bareOf[frame] = sprite;
        return frame;
    }

    public Sprite Undressed(Sprite sprite) => sprite != null && bareOf.TryGetValue(sprite, out Sprite bare) ? bare : sprite;

    public void Dispose()
    {
        isDisposed = true;
        foreach (Sprite frame in dressedOf.Values) UnityEngine.Object.Destroy(frame);
        foreach (Sheet sheet in sheets.Values) UnityEngine.Object.Destroy(sheet.texture);
    }

    // Automatic slicing cuts close round the bare figure, so an edge moves out for as long as it runs through the cap.
    static Rect WithCap(Sheet sheet, Rect rect)
    {
        int left = (int)rect.x, right = left + (int)rect.width, bottom = (int)rect.y, top = bottom + (int)rect.height;
        Texture2D texture = sheet.texture;
        bool IsCap(int x, int y) => x >= 0 && x < texture.width && y < texture.height && sheet.isCap[y * texture.width + x];
        bool CrossesRow(int y) => Enumerable.Range(left, right - left).Any(x => IsCap(x, y) && IsCap(x, y - 1));
        bool CrossesColumn(int inside, int outside) => Enumerable.Range(bottom, top - bottom).Any(y => IsCap(inside, y) && IsCap(outside, y));
        while (CrossesRow(top)) top++;
        while (CrossesColumn(left, left - 1)) left--;
        while (CrossesColumn(right - 1, right)) right++;
        return new Rect(left, bottom, right - left, top - bottom);
    }
}
