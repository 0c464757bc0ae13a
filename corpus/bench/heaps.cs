// Measures allocation in shared and unshared generic code, with an immutable leftist heap.
using System;

sealed class Heap<T> where T : IComparable<T>
{
    public readonly T Least;
    readonly Heap<T> left, right;
    readonly int rank;

    Heap(T least, Heap<T> a, Heap<T> b)
    {
        Least = least;
        left = Rank(a) >= Rank(b) ? a : b;
        right = Rank(a) >= Rank(b) ? b : a;
        rank = Rank(right) + 1;
    }

    static int Rank(Heap<T> heap) { return heap == null ? 0 : heap.rank; }

    static Heap<T> Merge(Heap<T> a, Heap<T> b)
    {
        if (a == null || b == null) return a ?? b;
        return a.Least.CompareTo(b.Least) <= 0
            ? new Heap<T>(a.Least, a.left, Merge(a.right, b))
            : new Heap<T>(b.Least, b.left, Merge(a, b.right));
    }

    public static Heap<T> Add(Heap<T> heap, T item) { return Merge(heap, new Heap<T>(item, null, null)); }
    public Heap<T> Rest() { return Merge(left, right); }
}

sealed class Job : IComparable<Job>
{
    public int Due;

    public int CompareTo(Job other) { return Due.CompareTo(other.Due); }
}

static class Program
{
    static long Sort<T>(int count, Func<int, T> make, Func<T, int> key) where T : IComparable<T>
    {
        Heap<T> heap = null;
        uint state = (uint)count;
        for (int i = 0; i < count; i++)
        {
            state = state * 1664525 + 1013904223;
            heap = Heap<T>.Add(heap, make((int)(state >> 8)));
        }
        long checksum = 0;
        for (; heap != null; heap = heap.Rest())
            checksum = checksum * 31 + key(heap.Least);
        return checksum;
    }

    static int Main()
    {
        for (int count = 20000; count <= 80000; count += 30000)
        {
            Console.WriteLine(Sort(count, n => n, n => n));
            Console.WriteLine(Sort(count + 1, n => new Job { Due = n }, job => job.Due));
        }
        return 0;
    }
}
