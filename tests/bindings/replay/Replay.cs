// The C# binding's answers, as assertReplays in ../support.js describes.
using System;
using System.IO;
using System.Text;

static class Replay
{
    static readonly Stream output = Console.OpenStandardOutput();

    static TubeteikaImage sheet;
    static string report, descriptor;

    static void Answer(TubeteikaImage image) => Answer($"{image.Width}x{image.Height}", image.Rgba);

    static void Answer(string label, byte[] bytes)
    {
        byte[] head = Encoding.UTF8.GetBytes($"{label} {bytes.Length}\n");
        output.Write(head, 0, head.Length);
        output.Write(bytes, 0, bytes.Length);
    }

    static void Obey(TubeteikaContext hats, string[] order)
    {
        string text = "";
        string file = order.Length > 2 ? order[2] : null;
        switch (order[0])
        {
            case "image": Answer(hats.Image(order[1])); return;
            case "dress":
                TubeteikaImage image;
                (image, report, descriptor) = hats.Dress(order[1], sheet, file);
                Answer(image);
                return;
            case "sheet":
                int[] size = Array.ConvertAll(order[1].Split(' '), int.Parse);
                sheet = new TubeteikaImage(size[0], size[1], Convert.FromHexString(file));
                break;
            case "fit": (text, report) = hats.Fit(order[1], sheet, file); break;
            case "report": text = report.Replace('\n', ' '); break;
            case "descriptor": text = descriptor; break;
            case "text": text = hats.Text(order[1]); break;
            case "style": hats.AddStyle(order[1], Encoding.UTF8.GetBytes(file)); break;
            case "rig": hats.AddRig(order[1], Encoding.UTF8.GetBytes(file)); break;
        }
        Answer("text", Encoding.UTF8.GetBytes(text));
    }

    public static void Run()
    {
        using (var hats = new TubeteikaContext())
        using (var input = new StreamReader(Console.OpenStandardInput()))
        {
            for (string line; (line = input.ReadLine()) != null;)
            {
                try { Obey(hats, line.Split('\t')); }
                catch (TubeteikaException refusal) { Answer("error", Encoding.UTF8.GetBytes(refusal.Message)); }
            }
        }
    }
}
