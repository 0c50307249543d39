using System;
using System.Runtime.InteropServices;
using UnityEngine;

/// <summary>A picture as Unity holds it, in rows from the bottom, with straight alpha.</summary>
sealed class TubeteikaPixels
{
    public readonly int Width, Height;
    public readonly Color32[] Colors;

    public TubeteikaPixels(Texture2D texture)
    {
        if (!texture.isReadable)
        {
            throw new TubeteikaException($"turn on Read/Write, and turn off compression, in the import settings of {texture.name}");
        }
        (Width, Height, Colors) = (texture.width, texture.height, texture.GetPixels32());
    }

    public TubeteikaPixels(TubeteikaImage image)
    {
        (Width, Height, Colors) = (image.Width, image.Height, new Color32[image.Width * image.Height]);
        FlipRows(image.Rgba, MemoryMarshal.AsBytes(Colors.AsSpan()));
    }

    public static TubeteikaPixels FromPng(byte[] png)
    {
        var texture = new Texture2D(2, 2, TextureFormat.RGBA32, mipChain: false);
        TubeteikaPixels pixels = texture.LoadImage(png) ? new TubeteikaPixels(texture) : null;
        UnityEngine.Object.Destroy(texture);
        return pixels ?? throw new TubeteikaException("the server's image is damaged");
    }

    public Texture2D ToTexture()
    {
        var texture = new Texture2D(Width, Height, TextureFormat.RGBA32, mipChain: false) { filterMode = FilterMode.Point, anisoLevel = 0 };
        texture.SetPixels32(Colors);
        texture.Apply();
        return texture;
    }

    public TubeteikaImage ToImage()
    {
        var rgba = new byte[4 * Colors.Length];
        FlipRows(MemoryMarshal.AsBytes(Colors.AsSpan()), rgba);
        return new TubeteikaImage(Width, Height, rgba);
    }

    /// <summary>Gives these pixels, if they are the size of the sheet whose sprites they will stand for.</summary>
    public TubeteikaPixels Sized(TubeteikaPixels sheet) => sheet.Width == Width && sheet.Height == Height ? this
        : throw new TubeteikaException($"the sheet is {sheet.Width}x{sheet.Height}, and the hat's layer is {Width}x{Height}");

    /// <summary>Puts a sheet under these pixels, less what a mask covers.</summary>
    public TubeteikaPixels Underlay(TubeteikaPixels sheet, TubeteikaPixels mask)
    {
        for (int i = 0; i < Colors.Length; i++)
        {
            if (mask.Colors[i].a == 0) Colors[i] = Over(Colors[i], sheet.Colors[i]);
        }
        return this;
    }

    void FlipRows(ReadOnlySpan<byte> from, Span<byte> to)
    {
        int stride = 4 * Width;
        for (int y = 0; y < Height; y++) from.Slice(y * stride, stride).CopyTo(to.Slice((Height - 1 - y) * stride));
    }

    static Color32 Over(Color32 top, Color32 under)
    {
        if (top.a == 0) return under;
        int rest = under.a * (255 - top.a) / 255, sum = top.a + rest;
        byte Mix(int upper, int lower) => (byte)((upper * top.a + lower * rest + sum / 2) / sum);
        return new Color32(Mix(top.r, under.r), Mix(top.g, under.g), Mix(top.b, under.b), (byte)sum);
    }
}
