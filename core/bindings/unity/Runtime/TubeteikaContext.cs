// The C library from C#. It has to be where the runtime looks for libtubeteika.so or tubeteika.dll.
using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

/// <summary>A refusal. Its message is the detail that the service would give.</summary>
public sealed class TubeteikaException : Exception
{
    internal TubeteikaException(string message) : base(message) { }
}

/// <summary>Pixels that are yours to keep.</summary>
public sealed class TubeteikaImage
{
    /// <summary>The size in pixels.</summary>
    public readonly int Width, Height;

    /// <summary>Red, green, blue and straight alpha, in rows from the top.</summary>
    public readonly byte[] Rgba;

    /// <summary>Takes the array itself, not a copy.</summary>
    public TubeteikaImage(int width, int height, byte[] rgba)
    {
        if (width < 0 || rgba.Length != 4L * width * height) throw new ArgumentException("A pixel has four bytes.", nameof(rgba));
        (Width, Height, Rgba) = (width, height, rgba);
    }
}

/// <summary>A generator with styles and rigs of its own. Threads that share one take turns.</summary>
public sealed class TubeteikaContext : IDisposable
{
    readonly Handle handle = new Handle(tubeteika_new());

    /// <summary>Starts with the built-in styles and rigs.</summary>
    public TubeteikaContext()
    {
        if (handle.IsInvalid) throw new OutOfMemoryException();
    }

    /// <summary>The C library's version.</summary>
    public static string Version => Read(tubeteika_version());

    /// <summary>
    /// Percent-encodes each value in <c>$"/hat/{name}.png?curve={2.5}"</c>, writes numbers the
    /// same way in every culture, and a collection as a list.
    /// </summary>
    public static string Target(FormattableString template) =>
        string.Format(template.Format, Array.ConvertAll<object, object>(template.GetArguments(), Spell));

    /// <summary>The pixels of a .png target, such as "/hat/42.png?view=side".</summary>
    public TubeteikaImage Image(string target)
    {
        lock (handle) return Copy(Checked(tubeteika_image(handle, Terminated(target))));
    }

    /// <summary>
    /// A character sheet wearing a hat, for a target such as "/dress/alice.png?team=red", and a report of what was
    /// found and guessed. A packed sheet comes with its JSON as the descriptor, and gets a new one.
    /// </summary>
    public (TubeteikaImage image, string report, string descriptor) Dress(string target, TubeteikaImage sheet, string descriptor = null)
    {
        lock (handle)
        {
            TubeteikaImage image = Copy(Ask(tubeteika_dress, target, sheet, descriptor));
            return (image, Read(tubeteika_report(handle)), Read(tubeteika_descriptor(handle)));
        }
    }

    /// <summary>Finds the heads, for the target "/fit.json", and gives the text of a rig file.</summary>
    public (string rig, string report) Fit(string target, TubeteikaImage sheet, string descriptor = null)
    {
        lock (handle) return (Read(Ask(tubeteika_fit, target, sheet, descriptor)), Read(tubeteika_report(handle)));
    }

    /// <summary>The text of a target such as .json or .svg.</summary>
    public string Text(string target)
    {
        lock (handle) return Read(Checked(tubeteika_text(handle, Terminated(target))));
    }

    /// <summary>Loads the bytes of a style file, for targets to use as style=name.</summary>
    public void AddStyle(string name, byte[] file)
    {
        lock (handle)
        {
            if (tubeteika_add_style(handle, Terminated(name), file, (UIntPtr)file.Length) != 0) throw Failure();
        }
    }

    /// <summary>Loads the bytes of a rig file, for targets to use as rig=name.</summary>
    public void AddRig(string name, byte[] file)
    {
        lock (handle)
        {
            if (tubeteika_add_rig(handle, Terminated(name), file, (UIntPtr)file.Length) != 0) throw Failure();
        }
    }

    /// <summary>Frees the context. Later calls throw ObjectDisposedException.</summary>
    public void Dispose()
    {
        lock (handle) handle.Dispose();
    }

    static string Spell(object value) => value is IEnumerable items && !(value is string)
        ? string.Join(",", items.Cast<object>().Select(Spell))
        : Uri.EscapeDataString(Convert.ToString(value, CultureInfo.InvariantCulture) ?? "");

    delegate IntPtr SheetFunction(Handle context, byte[] target, in NativeImage sheet, byte[] descriptor);

    IntPtr Ask(SheetFunction function, string target, TubeteikaImage sheet, string descriptor)
    {
        GCHandle pin = GCHandle.Alloc(sheet.Rgba, GCHandleType.Pinned);
        try
        {
            var native = new NativeImage { width = sheet.Width, height = sheet.Height, rgba = pin.AddrOfPinnedObject() };
            return Checked(function(handle, Terminated(target), native, descriptor == null ? null : Terminated(descriptor)));
        }
        finally
        {
            pin.Free();
        }
    }

    static TubeteikaImage Copy(IntPtr image)
    {
        var native = Marshal.PtrToStructure<NativeImage>(image);
        var rgba = new byte[4 * native.width * native.height];
        Marshal.Copy(native.rgba, rgba, 0, rgba.Length);
        return new TubeteikaImage(native.width, native.height, rgba);
    }

    TubeteikaException Failure() => new TubeteikaException(Read(tubeteika_error(handle)));

    IntPtr Checked(IntPtr result) => result != IntPtr.Zero ? result : throw Failure();

    // C would take what comes before a NUL for the whole.
    static byte[] Terminated(string text) => Encoding.UTF8.GetBytes(text.Replace("\0", "%00") + "\0");

    static string Read(IntPtr text) => Marshal.PtrToStringUTF8(text);

    [StructLayout(LayoutKind.Sequential)]
    struct NativeImage
    {
        public int width, height;
        public IntPtr rgba;
    }

    // Made here and not by the marshaller, whose constructor Unity would strip as unused.
    sealed class Handle : SafeHandle
    {
        public Handle(IntPtr context) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(context);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            tubeteika_free(handle);
            return true;
        }
    }

    // iOS and WebGL link plugins into the game. A game there with only a server has none to link.
#if TUBETEIKA_STATIC && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "tubeteika";
#endif

    [DllImport(Library)] static extern IntPtr tubeteika_new();
    [DllImport(Library)] static extern void tubeteika_free(IntPtr context);
    [DllImport(Library)] static extern IntPtr tubeteika_image(Handle context, byte[] target);
    [DllImport(Library)] static extern IntPtr tubeteika_text(Handle context, byte[] target);
    [DllImport(Library)] static extern IntPtr tubeteika_fit(Handle context, byte[] target, in NativeImage sheet, byte[] descriptor);
    [DllImport(Library)] static extern IntPtr tubeteika_dress(Handle context, byte[] target, in NativeImage sheet, byte[] descriptor);
    [DllImport(Library)] static extern IntPtr tubeteika_report(Handle context);
    [DllImport(Library)] static extern IntPtr tubeteika_descriptor(Handle context);
    [DllImport(Library)] static extern IntPtr tubeteika_error(Handle context);
    [DllImport(Library)] static extern int tubeteika_add_style(Handle context, byte[] name, byte[] json, UIntPtr size);
    [DllImport(Library)] static extern int tubeteika_add_rig(Handle context, byte[] name, byte[] json, UIntPtr size);
    [DllImport(Library)] static extern IntPtr tubeteika_version();
}
