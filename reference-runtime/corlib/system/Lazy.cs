namespace System {
  public class Lazy<T> {
    Func<T> factory;  // Null once it has been called.
    Exception failure;
    T value;

    public Lazy(Func<T> valueFactory) {
      Check.NotNull(valueFactory, "valueFactory");
      factory = valueFactory;
    }

    public bool IsValueCreated { get; private set; }
    public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

    public T Value {
      get {
        if (factory != null) Create();
        if (failure != null) throw failure;
        Check.State(IsValueCreated, "ValueFactory attempted to access the Value property of this instance.");
        return value;
      }
    }

    void Create() {
      Func<T> once = factory;
      factory = null;
      try {
        value = once();
        IsValueCreated = true;
      } catch (Exception e) {
        failure = e;
      }
    }
  }
}
