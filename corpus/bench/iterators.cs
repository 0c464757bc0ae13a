// Measures generic iterators, closures and boxing, with short pipelines that are built afresh each time.
using System;
using System.Collections.Generic;

static class Program
{
    static IEnumerable<int> Range(int start, int count)
    {
        for (int i = 0; i < count; i++) yield return start + i;
    }

    static IEnumerable<U> Map<T, U>(this IEnumerable<T> items, Func<T, U> function)
    {
        foreach (T item in items) yield return function(item);
    }

    static IEnumerable<T> Filter<T>(this IEnumerable<T> items, Func<T, bool> test)
    {
        foreach (T item in items)
            if (test(item)) yield return item;
    }

    static int Main()
    {
        for (int round = 0; round < 4; round++)
        {
            long checksum = 0;
            for (int i = 0; i < 80000; i++)
            {
                int factor = i % 13 + round;
                var boxes = new List<object>(Range(i, 16)
                    .Map(n => new KeyValuePair<int, long>(n, (long)n * factor))
                    .Filter(pair => pair.Key % 3 != 0)
                    .Map(pair => (object)pair.Value));
                foreach (object box in boxes) checksum += (long)box;
            }
            Console.WriteLine(checksum);
        }
        return 0;
    }
}
