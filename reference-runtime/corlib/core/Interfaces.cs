namespace System {
  public interface IDisposable { void Dispose(); }
  public interface ICloneable { object Clone(); }
  public interface IComparable { int CompareTo(object obj); }
  public interface IComparable<in T> { int CompareTo(T other); }
  public interface IEquatable<T> { bool Equals(T other); }
  public interface IFormatProvider { object GetFormat(Type formatType); }
  public interface IFormattable { string ToString(string format, IFormatProvider formatProvider); }
  public interface ICustomFormatter { string Format(string format, object arg, IFormatProvider provider); }

  // Only the signatures of a delegate's BeginInvoke and EndInvoke mention it.
  public interface IAsyncResult {}
}
