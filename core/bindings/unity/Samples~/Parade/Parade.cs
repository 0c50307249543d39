using System.Collections.Generic;
using UnityEngine;

/// <summary>A row of hats that turn. Add it to an empty object and press Play.</summary>
public sealed class Parade : MonoBehaviour
{
    /// <summary>One hat for each.</summary>
    public string[] seeds = { "alice", "bob", "7", "42" };

    readonly List<TubeteikaHat> hats = new List<TubeteikaHat>();
    float angle;

    void Start()
    {
        foreach (string seed in seeds)
        {
            var wearer = new GameObject(seed);
            wearer.transform.position = new Vector2(2 * hats.Count - seeds.Length + 1, 0);
            TubeteikaHat hat = wearer.AddComponent<TubeteikaHat>();
            hat.Wear(seed);
            hats.Add(hat);
        }
    }

    void Update()
    {
        angle += Time.deltaTime;
        foreach (TubeteikaHat hat in hats) hat.Face(new Vector2(Mathf.Sin(angle), -Mathf.Cos(angle)));
    }
}
