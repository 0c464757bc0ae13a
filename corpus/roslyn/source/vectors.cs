// Vectors in memory, as text and with types that they do not support. core_library_test has the arithmetic.
// Nothing that is printed depends on the size of Vector<T>.
using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;

struct After<T> { public byte first; public T second; }
struct WithReference<T> { public byte first; public T second; public string third; }
[StructLayout(LayoutKind.Auto)] struct Auto<T> { public byte first; public T second; }
[StructLayout(LayoutKind.Sequential, Pack = 4)] struct Packed<T> { public byte first; public T second; }
class Holder { public byte first; public Vector256<int> fixedSize; public Vector<int> variable; public string text; }

static unsafe class Program {
  static Vector512<short> shared;

  static void Try(string name, Func<object> action) {
    try {
      Console.WriteLine(name + ": " + action());
    } catch (Exception e) {
      Console.WriteLine(name + ": " + e.GetType().Name);
    }
  }

  static int[] Numbers(int count) {
    var numbers = new int[count];
    for (int i = 0; i < count; i++) numbers[i] = i + 1;
    return numbers;
  }

  static string Filled(int count, Action<int[]> fill) {
    var numbers = new int[count];
    fill(numbers);
    return string.Join(" ", numbers);
  }

  static void Sizes<T>() =>
      Console.WriteLine($"{Unsafe.SizeOf<T>()} {Unsafe.SizeOf<After<T>>()} {Unsafe.SizeOf<WithReference<T>>()} " +
                        $"{Unsafe.SizeOf<Auto<T>>()} {Unsafe.SizeOf<Packed<T>>()} {Unsafe.SizeOf<After<After<T>>>()} " +
                        $"{Unsafe.SizeOf<After<Auto<T>>>()} {Unsafe.SizeOf<After<WithReference<T>>>()}");

  static void Layout() {
    Sizes<Vector64<byte>>();
    Sizes<Vector128<float>>();
    Sizes<Vector256<long>>();
    Sizes<Vector512<short>>();
    Sizes<Vector2>();
    Sizes<Vector3>();
    Sizes<Vector4>();
    Console.WriteLine(Unsafe.SizeOf<Vector<int>>() == Vector<byte>.Count);
    Console.WriteLine(Unsafe.SizeOf<After<Vector<int>>>() - Vector<byte>.Count);

    var holder = new Holder { fixedSize = Vector256<int>.Indices, variable = Vector<int>.One, text = "kept" };
    var elements = new Vector512<short>[3];
    shared = elements[1] = Vector512<short>.Indices;
    GC.Collect();
    Console.WriteLine($"{holder.fixedSize} {Vector.Sum(holder.variable) == Vector<int>.Count} {holder.text}");
    Console.WriteLine($"{Vector512.Sum(elements[0])} {Vector512.Sum(elements[1] + shared)} {Vector512.Sum(elements[2])}");
  }

  static void Arrays() {
    Try("array", () => Vector128.Create(Numbers(5)));
    Try("short array", () => Vector128.Create(Numbers(3)));
    Try("null array", () => Vector128.Create((int[])null));
    foreach (int start in new[] { -1, 0, 2, 3, 6, 7 }) {
      Try("from " + start, () => Vector128.Create(Numbers(6), start));
      Try("to " + start, () => Filled(6, to => Vector128.Create(9).CopyTo(to, start)));
    }
    Try("to array", () => Filled(9, to => Vector256<int>.Indices.CopyTo(to)));
    Try("to short array", () => Filled(7, to => Vector256<int>.Indices.CopyTo(to)));
    Try("to null", () => Filled(1, to => Vector64<int>.One.CopyTo((int[])null)));
    Try("span", () => Vector512.Create<int>(Numbers(20).AsSpan(3)));
    Try("short span", () => Vector512.Create<int>(Numbers(20).AsSpan(5)));
    Try("to span", () => Filled(4, to => Vector64.Create(7, 8).CopyTo(to.AsSpan(1))));
    Try("to short span", () => Filled(4, to => Vector64.Create(7, 8).CopyTo(to.AsSpan(3))));
    Try("try", () => Filled(4, to => Console.WriteLine(Vector64.Create(7, 8).TryCopyTo(to.AsSpan(2)))));
    Try("try short", () => Filled(4, to => Console.WriteLine(Vector64.Create(7, 8).TryCopyTo(to.AsSpan(3)))));
  }

  static void Pointers() {
    int[] numbers = Numbers(12);
    Console.WriteLine($"{Vector128.LoadUnsafe(ref numbers[1])} {Vector256.LoadUnsafe(ref numbers[1], 2)}");
    Vector64.Create(-1).StoreUnsafe(ref numbers[0]);
    Vector64.Create(-2).StoreUnsafe(ref numbers[1], 9);
    fixed (int* first = numbers) (Vector128.Load(first + 1) * 10).Store(first + 5);
    Console.WriteLine(string.Join(" ", numbers));

    byte* block = stackalloc byte[256];
    var aligned = (float*)(block + (-(long)block & 63));
    Vector512<float>.Indices.StoreAligned(aligned);
    Vector128.Create(0.5f).StoreAlignedNonTemporal(aligned + 4);
    Console.WriteLine($"{Vector256.LoadAligned(aligned)} {Vector64.LoadAlignedNonTemporal(aligned + 2)}");
    new Vector3(7, 8, 9).Store(aligned + 1);
    new Vector2(5, 6).StoreAligned(aligned + 6);
    Vector4.One.StoreUnsafe(ref *aligned, 8);
    Console.WriteLine($"{Vector4.LoadAligned(aligned)} {Vector3.Load(aligned + 3)} {Vector2.LoadUnsafe(ref *aligned, 7)}");
  }

  static void VariableSize() {
    int count = Vector<int>.Count;
    Try("Vector", () => new Vector<int>(Numbers(count))[count - 1] == count);
    Try("Vector from 2", () => new Vector<int>(Numbers(count + 2), 2)[0]);
    Try("Vector from 3", () => new Vector<int>(Numbers(count + 2), 3)[0]);
    Try("Vector of span", () => new Vector<int>(Numbers(count + 1).AsSpan(1))[1]);
    Try("Vector of few bytes", () => new Vector<int>((ReadOnlySpan<byte>)new byte[4 * count - 1]));
    var bytes = new byte[4 * count];
    Vector<int>.Indices.CopyTo(bytes.AsSpan());
    Console.WriteLine($"{bytes[4]} {new Vector<int>((ReadOnlySpan<byte>)bytes)[3]} {Vector<int>.One.TryCopyTo(bytes.AsSpan(1))}");
    Vector.Widen(-Vector<int>.Indices, out Vector<long> lower, out Vector<long> upper);
    Console.WriteLine($"{lower[1]} {upper[0] == -count / 2} {Vector<int>.Indices.AsVector128()}");
    Console.WriteLine(Vector<int>.Indices.ToString("X2").Substring(0, 15));
  }

  static void Floats() {
    var three = new Vector3(new[] { 1f, 2f, 3f, 4f }.AsSpan());
    three[1] = -0.5f;
    three.Z += 1;
    var floats = new float[5];
    three.CopyTo(floats, 1);
    Console.WriteLine($"{three} {three.ToString("F2")} {string.Join(" ", floats)} {three.TryCopyTo(floats.AsSpan(3))}");
    Try("Vector3 index", () => three[3] = 0);
    Try("Vector4 of short span", () => new Vector4(floats.AsSpan(2)));
  }

  static void Objects() {
    object nan = Vector128.Create(double.NaN, 0.0);
    Console.WriteLine($"{nan} {nan.Equals(Vector128.Create(double.NaN, -0.0))} {nan.Equals(Vector128<long>.Zero)} {nan.Equals(null)}");
    Console.WriteLine(Vector64.Create(1, 2).GetHashCode() == Vector64.Create(1, 2).GetHashCode());
    Console.WriteLine($"{Vector64<sbyte>.AllBitsSet} {Vector128<nuint>.AllBitsSet} {Vector64.Create(1e20f, float.NegativeInfinity)}");
    var one = new After<Vector256<int>> { second = Vector256<int>.Indices };
    var other = new After<Vector256<int>> { second = Vector256<int>.Indices.WithElement(7, 0) };
    Console.WriteLine($"{one.Equals(one)} {one.Equals(other)}");
  }

  static void Unsupported<T>() {
    Console.WriteLine($"{Vector128<T>.IsSupported} {Vector<T>.IsSupported}");
    Try("Count", () => Vector256<T>.Count);
    Try("Zero", () => Vector64<T>.Zero);
    Try("Add", () => default(Vector128<T>) + default(Vector128<T>));
    Try("Create", () => Vector512.Create(default(T)));
    Try("As", () => Vector128<int>.Zero.As<int, T>());
  }

  static void Main() {
    Layout();
    Arrays();
    Pointers();
    VariableSize();
    Floats();
    Objects();
    Unsupported<char>();
    Unsupported<string>();
    Unsupported<Vector2>();
  }
}
