namespace System {
  // Tests of arguments. Keeping each `throw` here keeps it out of the code that is compiled for a caller.
  static class Check {
    public static void NotNull(object value, string name) {
      if (value == null) throw new ArgumentNullException(name);
    }

    public static void Range(bool holds, string name) {
      if (!holds) throw new ArgumentOutOfRangeException(name);
    }

    public static void Argument(bool holds, string message) {
      if (!holds) throw new ArgumentException(message);
    }

    public static void Bounds(bool areInOrder) => Argument(areInOrder, "The minimum cannot be greater than the maximum.");

    public static void State(bool holds, string message) {
      if (!holds) throw new InvalidOperationException(message);
    }

    // For the members that blame one argument when a slice does not fit.
    public static void Within(int index, int count, int length) {
      Range((uint)index <= (uint)length, "startIndex");
      Range((uint)count <= (uint)(length - index), "length");
    }

    // For a search from `start` towards the front. Returns the lowest index that it covers.
    public static int Backwards(int start, int count, int length) {
      Range((uint)start < (uint)length, "startIndex");
      Range((uint)count <= (uint)start + 1, "count");
      return start + 1 - count;
    }

    // For those that blame one only when it is negative.
    public static void Slice(int index, int count, int length) {
      Range(index >= 0, "index");
      Range(count >= 0, "count");
      Argument(count <= length - index, "Offset and length were out of bounds for the collection.");
    }

    public static void Unchanged(int version, int expected) =>
        State(version == expected, "Collection was modified; enumeration operation may not execute.");

    public static Exception OutsideArray() => new IndexOutOfRangeException();
    public static Exception WrongType(string name) => new ArgumentException($"Object must be of type {name}.");
  }
}
