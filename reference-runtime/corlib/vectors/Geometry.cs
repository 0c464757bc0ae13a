using System.Numerics;
using System.Runtime.Intrinsics;

// What Vector2, Vector3 and Vector4 do not have in common.
namespace System.Numerics {
  public partial struct Vector2 {
    public static float Cross(Vector2 x, Vector2 y) => x.X * y.Y - x.Y * y.X;

    public static Vector2 Reflect(Vector2 x, Vector2 normal) =>
        MultiplyAddEstimate(Create(-2 * Dot(x, normal)), normal, x);
  }

  public partial struct Vector3 {
    public Vector3(Vector2 xy, float z) { this = Create(xy, z); }

    public static Vector3 Create(Vector2 xy, float z) => Create(xy.X, xy.Y, z);

    public static Vector3 Cross(Vector3 x, Vector3 y) =>
        Create(x.Y * y.Z - x.Z * y.Y, x.Z * y.X - x.X * y.Z, x.X * y.Y - x.Y * y.X);

    public static Vector3 Reflect(Vector3 x, Vector3 normal) =>
        MultiplyAddEstimate(Create(-2 * Dot(x, normal)), normal, x);
  }

  public partial struct Vector4 {
    public Vector4(Vector2 xy, float z, float w) { this = Create(xy, z, w); }
    public Vector4(Vector3 xyz, float w) { this = Create(xyz, w); }

    public static Vector4 Create(Vector2 xy, float z, float w) => Create(xy.X, xy.Y, z, w);
    public static Vector4 Create(Vector3 xyz, float w) => Create(xyz.X, xyz.Y, xyz.Z, w);
  }

  public static partial class Vector {
    public static Vector2 AsVector2(Vector3 x) => Lanes.Apply<Vector2, Vector3>(Op.Resize, x);
    public static Vector2 AsVector2(Vector4 x) => Lanes.Apply<Vector2, Vector4>(Op.Resize, x);
    public static Vector3 AsVector3(Vector2 x) => Lanes.Apply<Vector3, Vector2>(Op.Resize, x);
    public static Vector3 AsVector3(Vector4 x) => Lanes.Apply<Vector3, Vector4>(Op.Resize, x);
    public static Vector4 AsVector4(Vector2 x) => Lanes.Apply<Vector4, Vector2>(Op.Resize, x);
    public static Vector4 AsVector4(Vector3 x) => Lanes.Apply<Vector4, Vector3>(Op.Resize, x);
    public static Vector3 AsVector3Unsafe(Vector2 x) => Lanes.Apply<Vector3, Vector2>(Op.ResizeUnsafe, x);
    public static Vector4 AsVector4Unsafe(Vector2 x) => Lanes.Apply<Vector4, Vector2>(Op.ResizeUnsafe, x);
    public static Vector4 AsVector4Unsafe(Vector3 x) => Lanes.Apply<Vector4, Vector3>(Op.ResizeUnsafe, x);
  }
}

namespace System.Runtime.Intrinsics {
  public static partial class Vector128 {
    public static Vector128<float> AsVector128Unsafe(Vector2 x) => Lanes.Apply<Vector128<float>, Vector2>(Op.ResizeUnsafe, x);
    public static Vector128<float> AsVector128Unsafe(Vector3 x) => Lanes.Apply<Vector128<float>, Vector3>(Op.ResizeUnsafe, x);
  }
}
