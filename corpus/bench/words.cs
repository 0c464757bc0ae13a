// Measures string building, hashing and comparison, by counting made-up words in a dictionary.
using System;
using System.Collections.Generic;
using System.Text;

static class Program
{
    static uint state = 1;

    static int Next(int limit)
    {
        state = state * 1664525 + 1013904223;
        return (int)(state >> 16) % limit;
    }

    static string Word(StringBuilder builder)
    {
        builder.Length = 0;
        for (int letters = 2 + Next(5); letters > 0; letters--)
            builder.Append((char)('a' + Next(6)));
        return builder.ToString();
    }

    static int Main()
    {
        var builder = new StringBuilder();
        for (int round = 0; round < 4; round++)
        {
            var counts = new Dictionary<string, int>();
            for (int i = 0; i < 400000; i++)
            {
                string word = Word(builder);
                int count;
                counts.TryGetValue(word, out count);
                counts[word] = count + 1;
            }
            long checksum = 0;
            foreach (var entry in counts)
                checksum += (long)entry.Value * entry.Value * entry.Key.Length;
            Console.WriteLine(counts.Count + " " + checksum);
        }
        return 0;
    }
}
