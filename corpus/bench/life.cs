// Measures generic hash tables over a struct, with Conway's Game of Life on a board that has no edge.
using System;
using System.Collections.Generic;

struct Cell : IEquatable<Cell>
{
    public readonly int X, Y;

    public Cell(int x, int y) { X = x; Y = y; }
    public bool Equals(Cell other) { return X == other.X && Y == other.Y; }
    public override bool Equals(object other) { return other is Cell && Equals((Cell)other); }
    public override int GetHashCode() { return X * 7919 + Y; }
}

static class Program
{
    static HashSet<Cell> Step(HashSet<Cell> alive)
    {
        var neighbours = new Dictionary<Cell, int>();
        foreach (Cell cell in alive)
            for (int i = 0; i < 9; i++)
            {
                if (i == 4) continue;
                var next = new Cell(cell.X + i % 3 - 1, cell.Y + i / 3 - 1);
                int count;
                neighbours.TryGetValue(next, out count);
                neighbours[next] = count + 1;
            }
        var result = new HashSet<Cell>();
        foreach (var entry in neighbours)
            if (entry.Value == 3 || (entry.Value == 2 && alive.Contains(entry.Key)))
                result.Add(entry.Key);
        return result;
    }

    static int Main()
    {
        // The R-pentomino, which settles at 116 cells.
        var alive = new HashSet<Cell> { new Cell(1, 0), new Cell(2, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, 2) };
        for (int generation = 1; generation <= 3000; generation++)
        {
            alive = Step(alive);
            if (generation % 600 != 0) continue;
            long checksum = 0;
            foreach (Cell cell in alive)
                checksum += cell.X * cell.X + cell.Y;
            Console.WriteLine(alive.Count + " " + checksum);
        }
        return 0;
    }
}
