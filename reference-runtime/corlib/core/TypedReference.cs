using System.Runtime;

namespace System {
  public struct TypedReference {
    // The VM relies on this order.
    internal IntPtr address;
    internal IntPtr type;

    public static object ToObject(TypedReference value) =>
        value.type == default(IntPtr) ? null : Objects.Load(value.type, value.address);

    public static Type GetTargetType(TypedReference value) => Type.FromRecord(value.type);
    public static RuntimeTypeHandle TargetTypeToken(TypedReference value) => new RuntimeTypeHandle(value.type);
    public override int GetHashCode() => Type.FromRecord(type)?.GetHashCode() ?? 0;
    public override bool Equals(object o) => throw new NotSupportedException();
  }

  // Points at a count, which that many TypedReferences follow.
  public struct RuntimeArgumentHandle {
    internal IntPtr arguments;
  }

  public unsafe struct ArgIterator {
    IntPtr* next;
    int remaining;

    public ArgIterator(RuntimeArgumentHandle arglist) {
      var arguments = (IntPtr*)arglist.arguments;
      remaining = (int)arguments[0];
      next = arguments + 1;
    }

    public int GetRemainingCount() => remaining;
    public void End() {}

    public RuntimeTypeHandle GetNextArgType() {
      CheckNotAtEnd();
      return new RuntimeTypeHandle(next[1]);
    }

    public TypedReference GetNextArg() {
      CheckNotAtEnd();
      TypedReference argument;
      argument.address = next[0];
      argument.type = next[1];
      next += 2;
      remaining--;
      return argument;
    }

    void CheckNotAtEnd() => Check.State(remaining > 0, "Enumeration already finished.");
  }
}
