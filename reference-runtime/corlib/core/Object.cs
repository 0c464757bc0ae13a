using System.Runtime;
using System.Runtime.CompilerServices;

namespace System {
  public class Object {
    public Object() {}
    ~Object() {}

    public virtual string ToString() => GetType().ToString();
    public virtual bool Equals(object obj) => this == obj;
    public virtual int GetHashCode() => RuntimeHelpers.GetHashCode(this);
    public Type GetType() => Type.Of(this);
    protected object MemberwiseClone() => Objects.Clone(this);

    public static bool Equals(object objA, object objB) =>
        objA == objB || (objA != null && objB != null && objA.Equals(objB));
    public static bool ReferenceEquals(object objA, object objB) => objA == objB;
  }

  // Both go field by field, so neither ever looks at padding.
  public abstract class ValueType {
    public override bool Equals(object obj) {
      if (obj == null || !Objects.HaveSameClass(this, obj)) return false;
      for (int i = 0, count = Objects.CountFields(this); i < count; i++) {
        if (!Equals(Objects.GetField(this, i), Objects.GetField(obj, i))) return false;
      }
      return true;
    }

    public override int GetHashCode() {
      int hash = GetType().GetHashCode();
      for (int i = 0, count = Objects.CountFields(this); i < count; i++) {
        hash = HashCode.Mix(hash, Objects.GetField(this, i)?.GetHashCode() ?? 0);
      }
      return hash;
    }

    public override string ToString() => GetType().ToString();
  }

  public struct Void {}

  // Stands for every reference type in code that instantiations share.
  class __Canon {}
}
