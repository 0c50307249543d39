// What the stand-in for Texture2D.LoadImage needs: PNG files that are indexed or RGBA, and not interlaced.
using System;
using System.Buffers.Binary;
using System.IO;
using System.IO.Compression;
using System.Text;
using UnityEngine;

static class Png
{
    public static Color32[] Decode(byte[] file, out int width, out int height)
    {
        (width, height) = (Number(file, 16), Number(file, 20));
        bool isIndexed = file[25] == 3;
        if (!isIndexed && (file[25] != 6 || file[24] != 8) || file[28] != 0) throw new NotSupportedException("this kind of PNG");
        int bits = isIndexed ? file[24] : 32;
        byte[] palette = Chunks(file, "PLTE"), alphas = Chunks(file, "tRNS");
        using var rows = new ZLibStream(new MemoryStream(Chunks(file, "IDAT")), CompressionMode.Decompress);
        var colors = new Color32[width * height];
        var row = new byte[(width * bits + 7) / 8];
        for (int y = height - 1; y >= 0; y--)
        {
            row = ReadRow(rows, row, (bits + 7) / 8);
            for (int x = 0; x < width; x++)
            {
                int index = isIndexed ? row[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1) : 0;
                colors[y * width + x] = isIndexed
                    ? new Color32(palette[3 * index], palette[3 * index + 1], palette[3 * index + 2], index < alphas.Length ? alphas[index] : (byte)255)
                    : new Color32(row[4 * x], row[4 * x + 1], row[4 * x + 2], row[4 * x + 3]);
            }
        }
        return colors;
    }

    static int Number(byte[] file, int at) => BinaryPrimitives.ReadInt32BigEndian(file.AsSpan(at));

    static byte[] Chunks(byte[] file, string type)
    {
        var joined = new MemoryStream();
        for (int at = 8; at < file.Length; at += 12 + Number(file, at))
        {
            if (Encoding.ASCII.GetString(file, at + 4, 4) == type) joined.Write(file, at + 8, Number(file, at));
        }
        return joined.ToArray();
    }

    static byte[] ReadRow(Stream rows, byte[] above, int step)
    {
        int filter = rows.ReadByte();
        var row = new byte[above.Length];
        rows.ReadExactly(row);
        for (int i = 0; i < row.Length; i++)
        {
            int left = i < step ? 0 : row[i - step], up = above[i], corner = i < step ? 0 : above[i - step];
            row[i] += (byte)(filter switch { 0 => 0, 1 => left, 2 => up, 3 => (left + up) / 2, _ => Paeth(left, up, corner) });
        }
        return row;
    }

    static int Paeth(int left, int up, int corner)
    {
        int Distance(int value) => Math.Abs(left + up - corner - value);
        return Distance(left) <= Math.Min(Distance(up), Distance(corner)) ? left : Distance(up) <= Distance(corner) ? up : corner;
    }
}
