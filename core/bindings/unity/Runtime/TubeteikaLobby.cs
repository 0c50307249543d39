using System;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;

/// <summary>One texture, with eight views of each hat. Dispose of it when nobody wears them.</summary>
public sealed class TubeteikaLobby : IDisposable
{
    /// <summary>The texture that all the views share.</summary>
    public readonly Texture2D texture;

    /// <summary>Eight to a hat, from the front and on to the right, each with its pivot on the rim.</summary>
    public readonly Sprite[] views;

    // JsonUtility reads no maps, so the frames are cut out one by one. Unity's y runs up.
    internal TubeteikaLobby(string descriptor, TubeteikaPixels atlas, float pixelsPerUnit)
    {
        texture = atlas.ToTexture();
        views = Regex.Matches(descriptor, "{\"frame\":.*?}}").Cast<Match>()
            .Select(match => JsonUtility.FromJson<View>(match.Value))
            .Select(view => Sprite.Create(texture,
                new Rect(view.frame.x, texture.height - view.frame.y - view.frame.h, view.frame.w, view.frame.h),
                new Vector2(view.pivot.x, 1 - view.pivot.y), pixelsPerUnit, 0, SpriteMeshType.FullRect))
            .ToArray();
    }

    /// <summary>Destroys the texture and the views.</summary>
    public void Dispose()
    {
        foreach (Sprite view in views) UnityEngine.Object.Destroy(view);
        UnityEngine.Object.Destroy(texture);
    }

    [Serializable] sealed class Box { public float x = 0, y = 0, w = 0, h = 0; }
    [Serializable] sealed class View { public Box frame = null; public Vector2 pivot = Vector2.zero; }
}
