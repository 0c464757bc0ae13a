namespace System {
  public struct Index : IEquatable<Index> {
    readonly int value;  // The complement, for one that counts from the end.

    public Index(int value, bool fromEnd) {
      Check.Range(value >= 0, "value");
      this.value = fromEnd ? ~value : value;
    }

    public static Index Start => FromStart(0);
    public static Index End => FromEnd(0);
    public static Index FromStart(int value) => new Index(value, false);
    public static Index FromEnd(int value) => new Index(value, true);
    public static implicit operator Index(int value) => FromStart(value);

    public bool IsFromEnd => value < 0;
    public int Value => IsFromEnd ? ~value : value;
    public int GetOffset(int length) => IsFromEnd ? length - Value : Value;

    public bool Equals(Index other) => value == other.value;
    public override bool Equals(object obj) => obj is Index && Equals((Index)obj);
    public override int GetHashCode() => value;
    public override string ToString() => (IsFromEnd ? "^" : "") + Value.ToString();
  }

  public struct Range : IEquatable<Range> {
    public Range(Index start, Index end) {
      Start = start;
      End = end;
    }

    public Index Start { get; }
    public Index End { get; }
    public static Range All => new Range(Index.Start, Index.End);
    public static Range StartAt(Index start) => new Range(start, Index.End);
    public static Range EndAt(Index end) => new Range(Index.Start, end);

    public ValueTuple<int, int> GetOffsetAndLength(int length) {
      int start = Start.GetOffset(length), end = End.GetOffset(length);
      Check.Range((uint)end <= (uint)length && (uint)start <= (uint)end, "length");
      return new ValueTuple<int, int>(start, end - start);
    }

    public bool Equals(Range other) => Start.Equals(other.Start) && End.Equals(other.End);
    public override bool Equals(object obj) => obj is Range && Equals((Range)obj);
    public override int GetHashCode() => HashCode.Combine(Start, End);
    public override string ToString() => Start + ".." + End;
  }
}
