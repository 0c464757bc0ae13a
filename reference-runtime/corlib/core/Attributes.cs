// No attribute is ever instantiated. These are the ones that the VM looks for, that appear as modifiers in
// signatures, or that compiling this library needs.
namespace System {
  public abstract class Attribute {}
  public sealed class ParamArrayAttribute : Attribute {}
  public class FlagsAttribute : Attribute {}
  public class ThreadStaticAttribute : Attribute {}
}

namespace System.Reflection {
  public sealed class DefaultMemberAttribute : Attribute {
    public DefaultMemberAttribute(string memberName) {}
  }
}

namespace System.Runtime.InteropServices {
  public sealed class InAttribute : Attribute {}
  public sealed class OutAttribute : Attribute {}
  public sealed class UnmanagedCallersOnlyAttribute : Attribute {}
}

namespace System.Runtime.CompilerServices {
  public static class IsVolatile {}
  public static class IsExternalInit {}
  public class CallConvSwift {}
  public sealed class ExtensionAttribute : Attribute {}
  public sealed class IsByRefLikeAttribute : Attribute {}

  public sealed class InlineArrayAttribute : Attribute {
    public InlineArrayAttribute(int length) {}
  }

  public enum MethodImplOptions { InternalCall = 0x1000 }

  public sealed class MethodImplAttribute : Attribute {
    public MethodImplAttribute(MethodImplOptions methodImplOptions) {}
  }

  public sealed class IndexerNameAttribute : Attribute {
    public IndexerNameAttribute(string indexerName) {}
  }

  public sealed class DecimalConstantAttribute : Attribute {
    public DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) {}
  }
}
