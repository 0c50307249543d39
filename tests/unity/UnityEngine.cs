// Stand-ins for what the package uses of Unity, after its scripting reference. As there, y runs up.
using System;
using System.Collections.Generic;
using System.Net.Http;
using System.Text;
using System.Text.Json;

namespace UnityEngine
{
    public class Object
    {
        public static readonly HashSet<Object> Alive = new HashSet<Object>();
        public string name = "";

        public static void Destroy(Object item) => Alive.Remove(item);
    }

    public sealed class Transform
    {
        public Vector2 position;
    }

    public sealed class GameObject
    {
        public static readonly List<GameObject> All = new List<GameObject>();
        public readonly Transform transform = new Transform();
        public readonly List<object> Components = new List<object> { new SpriteRenderer() };

        public GameObject(string name = "") => All.Add(this);

        public T AddComponent<T>() where T : MonoBehaviour, new()
        {
            var component = new T { gameObject = this };
            Components.Add(component);
            return component;
        }
    }

    public class MonoBehaviour : Object
    {
        public GameObject gameObject = new GameObject();

        public T GetComponent<T>() where T : class => gameObject.Components.Find(component => component is T) as T;
    }

    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type type) { }
    }

    public enum RuntimeInitializeLoadType { SubsystemRegistration }

    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }

    public sealed class SpriteRenderer
    {
        public Sprite sprite;
    }

    [Serializable]
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static Vector2 zero => new Vector2();

        public static bool operator ==(Vector2 a, Vector2 b) => a.Equals(b);
        public static bool operator !=(Vector2 a, Vector2 b) => !a.Equals(b);
        public override bool Equals(object other) => other is Vector2 vector && vector.x == x && vector.y == y;
        public override int GetHashCode() => x.GetHashCode();
    }

    public struct Rect
    {
        public readonly float x, y, width, height;

        public Rect(float x, float y, float width, float height)
        {
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
        }
    }

    public struct Color32
    {
        public readonly byte r, g, b, a;

        public Color32(byte r, byte g, byte b, byte a)
        {
            this.r = r;
            this.g = g;
            this.b = b;
            this.a = a;
        }
    }

    public enum TextureFormat { RGBA32 }
    public enum FilterMode { Bilinear, Point }
    public enum SpriteMeshType { FullRect }

    public sealed class Texture2D : Object
    {
        public int width, height, anisoLevel = 1;
        public bool isReadable = true;
        public FilterMode filterMode;
        public Color32[] Applied; // what the graphics card has
        Color32[] pixels;

        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain)
        {
            this.width = width;
            this.height = height;
            Alive.Add(this);
        }

        public Color32[] GetPixels32() => (Color32[])pixels.Clone();

        public void SetPixels32(Color32[] colors) => pixels = (Color32[])colors.Clone();

        public void Apply() => Applied = pixels;

        public bool LoadImage(byte[] png)
        {
            pixels = Png.Decode(png, out width, out height);
            Apply();
            return true;
        }
    }

    public sealed class Sprite : Object
    {
        public Texture2D texture;
        public Rect rect;
        public Vector2 pivot; // in pixels, though Create takes a fraction
        public float pixelsPerUnit;

        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType)
        {
            var sprite = new Sprite
            {
                texture = texture,
                rect = rect,
                pivot = new Vector2(pivot.x * rect.width, pivot.y * rect.height),
                pixelsPerUnit = pixelsPerUnit,
            };
            Alive.Add(sprite);
            return sprite;
        }
    }

    public static class Mathf
    {
        public const float PI = (float)Math.PI;

        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);

        public static float Sin(float angle) => MathF.Sin(angle);

        public static float Cos(float angle) => MathF.Cos(angle);

        public static int RoundToInt(float value) => (int)Math.Round(value);
    }

    public static class Time
    {
        public static float deltaTime;
    }

    public static class Debug
    {
        public static readonly List<string> Errors = new List<string>();

        public static void Log(object message) => Console.WriteLine(message);

        public static void LogError(object message, Object context) => Errors.Add(message.ToString());
    }

    public static class JsonUtility
    {
        public static T FromJson<T>(string json) => JsonSerializer.Deserialize<T>(json, Fields);

        static readonly JsonSerializerOptions Fields = new JsonSerializerOptions { IncludeFields = true };
    }

    public class AsyncOperation
    {
        /// <summary>Those that are under way. The test decides when each ends, and in which order.</summary>
        public static readonly List<AsyncOperation> Pending = new List<AsyncOperation>();

        public event Action<AsyncOperation> completed;

        public void Complete()
        {
            Pending.Remove(this);
            completed(this);
        }
    }
}

namespace UnityEngine.Networking
{
    public sealed class DownloadHandler
    {
        public byte[] data;

        public string text => Encoding.UTF8.GetString(data);
    }

    public sealed class UnityWebRequest : IDisposable
    {
        public enum Result { Success, ConnectionError, ProtocolError }

        public readonly DownloadHandler downloadHandler = new DownloadHandler();
        public int timeout;
        public Result result;
        public long responseCode;
        public string error;
        static readonly HttpClient client = new HttpClient(new SocketsHttpHandler { UseProxy = false });
        string url;
        HttpResponseMessage response;

        public static UnityWebRequest Get(string url) => new UnityWebRequest { url = url };

        public AsyncOperation SendWebRequest()
        {
            try
            {
                response = client.Send(new HttpRequestMessage(HttpMethod.Get, url));
                responseCode = (long)response.StatusCode;
                result = response.IsSuccessStatusCode ? Result.Success : Result.ProtocolError;
                downloadHandler.data = response.Content.ReadAsByteArrayAsync().Result;
            }
            catch (HttpRequestException failure)
            {
                (result, error) = (Result.ConnectionError, failure.Message);
            }
            AsyncOperation.Pending.Add(new AsyncOperation());
            return AsyncOperation.Pending[^1];
        }

        public string GetResponseHeader(string name) =>
            response != null && response.Content.Headers.TryGetValues(name, out var values) ? string.Join(",", values) : null;

        public void Dispose() => response?.Dispose();
    }
}
