using System.Reflection;
using System.Runtime;
using System.Runtime.CompilerServices;

namespace System {
  public static class Activator {
    // What C# compiles `new T()` to.
    public static T CreateInstance<T>() => typeof(T).IsByRefLike ? CreateOnStack<T>() : (T)CreateInstance(typeof(T));
    public static object CreateInstance(Type type) => CreateInstance(type, false);

    public static object CreateInstance(Type type, bool nonPublic) {
      Check.NotNull(type, "type");
      if (type.IsByRefLike) throw new NotSupportedException("No instance of this type can be boxed.");
      IntPtr constructor = DefaultConstructor(type.Handle, nonPublic);
      if (Nullable.GetUnderlyingType(type) != null) return null;
      object instance = Objects.Allocate(type.Handle);
      try {
        if ((long)constructor != 0) CallIndirect(instance, constructor);
      } catch (Exception cause) {
        throw new TargetInvocationException(cause);
      }
      return instance;
    }

    static T CreateOnStack<T>() {
      IntPtr constructor = DefaultConstructor(typeof(T).Handle, false);
      T value = default(T);
      try {
        if ((long)constructor != 0) CallIndirect(ref value, constructor);
      } catch (Exception cause) {
        throw new TargetInvocationException(cause);
      }
      return value;
    }

    // Zero for a value type that has none.
    [MethodImpl(MethodImplOptions.InternalCall)] static extern IntPtr DefaultConstructor(IntPtr type, bool nonPublic);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern void CallIndirect(object self, IntPtr method);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern void CallIndirect<T>(ref T self, IntPtr method);
  }
}
