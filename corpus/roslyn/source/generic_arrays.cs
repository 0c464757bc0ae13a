// Roslyn spells the methods of a T[,] in terms of the caller's generic parameters.
using System;

class Grid<T> {
    public readonly T[,] Cells = new T[2, 2];
    public ref T Corner => ref Cells[1, 1];
}

static class Program {
    static T Swap<T>(T[,] cells, T value) {
        T old = cells[1, 1];
        cells[1, 1] = value;
        return old;
    }

    static void Show<T>(T first, T second) {
        var grid = new Grid<T> { Corner = first };
        Console.WriteLine(Swap(grid.Cells, second));
        Console.WriteLine(grid.Cells[1, 1].ToString());
    }

    static void Main() {
        Show(1, 2);
        Show("one", "two");
    }
}
