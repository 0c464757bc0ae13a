using System.Runtime.CompilerServices;

namespace System.Reflection {
  public abstract class MemberInfo {
    public abstract string Name { get; }
    public abstract Type DeclaringType { get; }

    public override bool Equals(object obj) => (object)this == obj;
    public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);
    public static bool operator ==(MemberInfo left, MemberInfo right) => (object)left == (object)right;
    public static bool operator !=(MemberInfo left, MemberInfo right) => (object)left != (object)right;
  }

  public abstract class TypeInfo : Type {
    internal TypeInfo() {}

    public Type AsType() => this;
    public bool IsAssignableFrom(TypeInfo typeInfo) => IsAssignableFrom((Type)typeInfo);
  }

  public static class IntrospectionExtensions {
    public static TypeInfo GetTypeInfo(Type type) {
      Check.NotNull(type, "type");
      return (TypeInfo)type;
    }
  }
}

namespace System {
  public enum TypeCode {
    Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double,
    Decimal, DateTime, String = 18,
  }

  // Every Type is a RuntimeType, one for each class, so nothing here needs a vtable slot.
  public abstract class Type : Reflection.MemberInfo {
    // Both are as in vm/icalls/types.cpp.
    enum Trait {
      ValueType, Enum, Interface, Abstract, Sealed, Primitive, Array, Vector, Pointer, ByRef, Generic,
      GenericDefinition, GenericParameter, Open, ByRefLike,
    }
    enum Naming { Name, Namespace, FullName, Display, AssemblyQualified }

    internal Type() {}

    internal IntPtr Handle => Unsafe.As<RuntimeType>(this).handle;
    public virtual RuntimeTypeHandle TypeHandle => throw new NotSupportedException();
    public Type UnderlyingSystemType => this;

    public override string Name => NameOf(Handle, (int)Naming.Name);
    public string Namespace => NameOf(Handle, (int)Naming.Namespace);
    public string FullName => NameOf(Handle, (int)Naming.FullName);
    public string AssemblyQualifiedName => NameOf(Handle, (int)Naming.AssemblyQualified);
    public override string ToString() => NameOf(Handle, (int)Naming.Display);

    public bool IsValueType => Has(Trait.ValueType);
    public bool IsEnum => Has(Trait.Enum);
    public bool IsInterface => Has(Trait.Interface);
    public bool IsClass => !IsValueType && !IsInterface;
    public bool IsAbstract => Has(Trait.Abstract);
    public bool IsSealed => Has(Trait.Sealed);
    public bool IsPrimitive => Has(Trait.Primitive);
    public bool IsArray => Has(Trait.Array);
    public bool IsSZArray => Has(Trait.Vector);
    public bool IsPointer => Has(Trait.Pointer);
    public bool IsByRef => Has(Trait.ByRef);
    public bool IsByRefLike => Has(Trait.ByRefLike);
    public bool IsGenericType => Has(Trait.Generic);
    public bool IsGenericTypeDefinition => Has(Trait.GenericDefinition);
    public bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
    public bool IsGenericParameter => Has(Trait.GenericParameter);
    public bool ContainsGenericParameters => Has(Trait.Open);
    public bool IsNested => DeclaringType != null;
    public bool HasElementType => GetElementType() != null;

    public Type BaseType => BaseOf(Handle);
    public override Type DeclaringType => EnclosingOf(Handle);
    public Type GetElementType() => ElementOf(Handle);
    public int GetArrayRank() => RankOf(Handle);
    public Type GetGenericTypeDefinition() => DefinitionOf(Handle);
    public Type[] GetGenericArguments() => ArgumentsOf(Handle);
    public Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : new Type[0];
    public Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
    public string[] GetEnumNames() => Enum.GetNames(this);
    public Array GetEnumValues() => Enum.GetValues(this);
    public Type MakeArrayType() => MakeArray(Handle, 0);
    public Type MakeArrayType(int rank) => rank > 0 ? MakeArray(Handle, rank) : throw Check.OutsideArray();
    public Type MakeByRefType() => MakePointer(Handle, true);
    public Type MakePointerType() => MakePointer(Handle, false);

    public Type MakeGenericType(params Type[] typeArguments) =>
        Instantiate(Handle, Array.ConvertAll(typeArguments, argument => argument?.Handle ?? throw new ArgumentNullException()));

    public bool IsAssignableFrom(Type c) => c != null && IsAssignable(c.Handle, Handle);
    public bool IsAssignableTo(Type targetType) => targetType != null && targetType.IsAssignableFrom(this);
    public bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());

    public bool IsSubclassOf(Type c) {
      Check.NotNull(c, "type");
      for (Type type = BaseType; type != null; type = type.BaseType) {
        if (type == c) return true;
      }
      return c == typeof(object) && this != c;
    }

    public new Type GetType() => base.GetType();
    public bool Equals(Type o) => this == o;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);
    public static bool operator ==(Type left, Type right) => (object)left == (object)right;
    public static bool operator !=(Type left, Type right) => (object)left != (object)right;

    public static Type GetTypeFromHandle(RuntimeTypeHandle handle) => FromRecord(handle.Value);
    public static TypeCode GetTypeCode(Type type) => type == null ? TypeCode.Empty : (TypeCode)CodeOf(type.Handle);

    // Only for a plain name in this library.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern Type GetType(string typeName);

    public static RuntimeTypeHandle GetTypeHandle(object o) {
      Check.NotNull(o, "o");
      return o.GetType().TypeHandle;
    }

    bool Has(Trait trait) => HasTrait(Handle, (int)trait);

    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern Type Of(object value);
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern Type FromRecord(IntPtr record);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern bool HasTrait(IntPtr type, int trait);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern string NameOf(IntPtr type, int naming);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern int CodeOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern int RankOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type BaseOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type EnclosingOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type ElementOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type DefinitionOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type[] ArgumentsOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type MakeArray(IntPtr element, int rank);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type MakePointer(IntPtr element, bool isManaged);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type Instantiate(IntPtr definition, Array arguments);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern bool IsAssignable(IntPtr from, IntPtr to);
  }

  sealed class RuntimeType : Reflection.TypeInfo {
    internal IntPtr handle;
    internal TypeInitializationException initializationFailure;

    public override RuntimeTypeHandle TypeHandle => new RuntimeTypeHandle(handle);
  }
}
