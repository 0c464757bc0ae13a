namespace System.Runtime.CompilerServices {
  public static class RuntimeHelpers {
    public static int OffsetToStringData => IntPtr.Size + sizeof(int);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int GetHashCode(object o);

    public static new bool Equals(object o1, object o2) =>
        o1 == o2 || (o1 is ValueType && o2 != null && HaveSameBits(o1, o2));

    public static object GetObjectValue(object obj) =>
        obj is ValueType && !(obj is Enum) && !obj.GetType().IsPrimitive ? Objects.Clone(obj) : obj;

    public static object GetUninitializedObject(Type type) {
      Check.NotNull(type, "type");
      return Objects.Allocate(type.Handle);
    }

    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle) =>
        CopyFieldData(array, fldHandle.Value);

    public static void RunClassConstructor(RuntimeTypeHandle type) => VirtualMachine.RunClassConstructor(type.Value);
    public static bool IsReferenceOrContainsReferences<T>() => HoldsReferences(typeof(T).Handle);

    public static unsafe ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle) {
      IntPtr data = FieldData(fldHandle.Value, out int size);
      return new ReadOnlySpan<T>((void*)data, size / Unsafe.SizeOf<T>());
    }

    public static T[] GetSubArray<T>(T[] array, Range range) {
      Check.NotNull(array, "array");
      ValueTuple<int, int> part = range.GetOffsetAndLength(array.Length);
      var result = (T[])Array.CreateInstance(array.GetType().GetElementType(), part.Item2);
      Array.Copy(array, part.Item1, result, 0, part.Item2);
      return result;
    }

    // How deep the stack can go differs between engines, so running out of it is left to end the run.
    public static void EnsureSufficientExecutionStack() {}

    // As on .NET, where constrained regions are gone.
    public static void PrepareConstrainedRegions() {}

    [MethodImpl(MethodImplOptions.InternalCall)] static extern void CopyFieldData(Array array, IntPtr field);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern IntPtr FieldData(IntPtr field, out int size);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern bool HaveSameBits(object a, object b);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern bool HoldsReferences(IntPtr type);
  }
}
