// A tubeteika for Unity 2020.2 or later. Put it on a child of the character, where the centre
// of the rim should sit.
//
//   StartCoroutine(hat.Wear(playerId.ToString()));
//   hat.Face(velocity);
using System;
using System.Collections;
using UnityEngine;
using UnityEngine.Networking;

[RequireComponent(typeof(SpriteRenderer))]
public class Tubeteika : MonoBehaviour
{
    public string server = "http://localhost:8080";
    public string parameters = "width=18"; // the service's, as a query
    public float pixelsPerUnit = 16;

    [Serializable] class Hats { public Hat[] hats = null; }
    [Serializable] class Hat { public Vector2 pivot = Vector2.zero; }

    const int Gap = 2;
    readonly Sprite[] views = new Sprite[8];
    Texture2D strip;

    // Fetches the hat. On failure, logs the cause and keeps the hat it had.
    public IEnumerator Wear(string seed)
    {
        string query = $"?seeds={Uri.EscapeDataString(seed)}&{parameters}";
        using (var json = UnityWebRequest.Get($"{server}/hats.json{query}"))
        using (var png = UnityWebRequest.Get($"{server}/atlas.png{query}&views=8&columns=8&gap={Gap}"))
        {
            foreach (var request in new[] { json, png })
            {
                request.timeout = 10;
                yield return request.SendWebRequest();
                if (request.result == UnityWebRequest.Result.Success) continue;
                Debug.LogError($"tubeteika: {request.error} {request.downloadHandler.text}", this);
                yield break;
            }
            Hat[] hats = JsonUtility.FromJson<Hats>(json.downloadHandler.text).hats;
            if (hats.Length == 1) Show(png.downloadHandler.data, hats[0].pivot);
            else Debug.LogError($"tubeteika: \"{seed}\" is a list, not one seed", this);
        }
    }

    // Turns toward a direction in the world (y up). Standing still keeps the view.
    public void Face(Vector2 direction)
    {
        if (direction == Vector2.zero) return;
        int eighth = Mathf.RoundToInt(Mathf.Atan2(direction.x, -direction.y) / (Mathf.PI / 4)) & 7;
        GetComponent<SpriteRenderer>().sprite = views[eighth];
    }

    void Show(byte[] png, Vector2 pivot)
    {
        OnDestroy();
        strip = new Texture2D(2, 2, TextureFormat.RGBA32, mipChain: false);
        strip.LoadImage(png);
        strip.filterMode = FilterMode.Point;
        strip.anisoLevel = 0;

        pivot.y = 1 - pivot.y; // Unity measures it from the bottom
        int step = (strip.width + Gap) / 8;
        for (int i = 0; i < 8; i++)
        {
            var frame = new Rect(i * step, 0, step - Gap, strip.height);
            views[i] = Sprite.Create(strip, frame, pivot, pixelsPerUnit, 0, SpriteMeshType.FullRect);
        }
        Face(Vector2.down);
    }

    void OnDestroy()
    {
        foreach (Sprite view in views) Destroy(view);
        Destroy(strip);
    }
}
