using System.Collections;
using System.Collections.Generic;

namespace System {
  // The VM makes exceptions without running a constructor, so what differs by class is in virtual members.
  public class Exception {
    string message;
    readonly Exception inner;
    IDictionary data;
    int hresult;
    bool hasHResult;

    public Exception() {}
    public Exception(string message) { this.message = message; }

    public Exception(string message, Exception innerException) {
      this.message = message;
      inner = innerException;
    }

    internal virtual string DefaultMessage => $"Exception of type '{GetType()}' was thrown.";
    internal virtual uint DefaultHResult => 0x80131500;

    public virtual string Message => message ?? DefaultMessage;
    public Exception InnerException => inner;
    public virtual IDictionary Data => data ?? (data = new Dictionary<object, object>());
    public virtual string Source { get; set; }
    public virtual string HelpLink { get; set; }

    // No trace is recorded, since its frames would differ from one engine to another.
    public virtual string StackTrace => "";

    public int HResult {
      get => hasHResult ? hresult : (int)DefaultHResult;
      set {
        hresult = value;
        hasHResult = true;
      }
    }

    public new Type GetType() => base.GetType();

    public virtual Exception GetBaseException() {
      Exception exception = this;
      while (exception.inner != null) exception = exception.inner;
      return exception;
    }

    public override string ToString() {
      string text = string.IsNullOrEmpty(Message) ? GetType().ToString() : GetType() + ": " + Message;
      return inner == null ? text : text + "\n ---> " + inner + "\n   --- End of inner exception stack trace ---";
    }
  }

  public class ArgumentException : SystemException {
    readonly string paramName;

    public ArgumentException() {}
    public ArgumentException(string message) : base(message) {}
    public ArgumentException(string message, Exception innerException) : base(message, innerException) {}
    public ArgumentException(string message, string paramName) : this(message, paramName, null) {}

    public ArgumentException(string message, string paramName, Exception innerException)
        : base(message, innerException) {
      this.paramName = paramName;
    }

    internal override string DefaultMessage => "Value does not fall within the expected range.";
    internal override uint DefaultHResult => 0x80070057;
    public virtual string ParamName => paramName;

    public override string Message =>
        string.IsNullOrEmpty(paramName) ? base.Message : base.Message + " (Parameter '" + paramName + "')";
  }

  public class ArgumentNullException : ArgumentException {
    public ArgumentNullException() {}
    public ArgumentNullException(string paramName) : base(null, paramName) {}
    public ArgumentNullException(string paramName, string message) : base(message, paramName) {}
    public ArgumentNullException(string message, Exception innerException) : base(message, innerException) {}

    internal override string DefaultMessage => "Value cannot be null.";
    internal override uint DefaultHResult => 0x80004003;

    public static void ThrowIfNull(object argument, string paramName) => Check.NotNull(argument, paramName);
  }

  public class ArgumentOutOfRangeException : ArgumentException {
    readonly object actualValue;

    public ArgumentOutOfRangeException() {}
    public ArgumentOutOfRangeException(string paramName) : base(null, paramName) {}
    public ArgumentOutOfRangeException(string paramName, string message) : base(message, paramName) {}
    public ArgumentOutOfRangeException(string message, Exception inner) : base(message, inner) {}

    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : base(message, paramName) {
      this.actualValue = actualValue;
    }

    internal override string DefaultMessage => "Specified argument was out of the range of valid values.";
    internal override uint DefaultHResult => 0x80131502;
    public virtual object ActualValue => actualValue;

    public override string Message =>
        actualValue == null ? base.Message : $"{base.Message}\nActual value was {actualValue}.";
  }

  public class ObjectDisposedException : InvalidOperationException {
    readonly string objectName;

    public ObjectDisposedException(string objectName) : this(objectName, (string)null) {}
    public ObjectDisposedException(string message, Exception innerException) : base(message, innerException) {}
    public ObjectDisposedException(string objectName, string message) : base(message) { this.objectName = objectName; }

    internal override string DefaultMessage => "Cannot access a disposed object.";
    internal override uint DefaultHResult => 0x80131622;
    public string ObjectName => objectName ?? "";

    public override string Message =>
        ObjectName.Length == 0 ? base.Message : $"{base.Message}\nObject name: '{objectName}'.";
  }

  public class AggregateException : Exception {
    public AggregateException() : this(new Exception[0]) {}
    public AggregateException(string message) : this(message, new Exception[0]) {}
    public AggregateException(string message, Exception inner) : this(message, new[] { inner }) {}
    public AggregateException(params Exception[] inner) : this(null, inner) {}
    public AggregateException(IEnumerable<Exception> inner) : this(null, inner) {}

    public AggregateException(string message, IEnumerable<Exception> inner)
        : this(message, new List<Exception>(inner).ToArray()) {}

    public AggregateException(string message, params Exception[] inner) : base(message, inner?.Length > 0 ? inner[0] : null) {
      InnerExceptions = new List<Exception>(inner).AsReadOnly();
      Check.Argument(!InnerExceptions.Contains(null), "An element of innerExceptions was null.");
    }

    internal override string DefaultMessage => "One or more errors occurred.";
    public Collections.ObjectModel.ReadOnlyCollection<Exception> InnerExceptions { get; }

    public override string Message {
      get {
        string text = base.Message;
        foreach (Exception inner in InnerExceptions) text += $" ({inner.Message})";
        return text;
      }
    }
  }

  public sealed class TypeInitializationException : SystemException {
    readonly string typeName;

    public TypeInitializationException(string fullTypeName, Exception innerException) : base(null, innerException) {
      typeName = fullTypeName;
    }

    internal override string DefaultMessage => $"The type initializer for '{typeName}' threw an exception.";
    internal override uint DefaultHResult => 0x80131534;
    public string TypeName => typeName ?? "";
  }
}

namespace System.Reflection {
  public sealed class TargetInvocationException : ApplicationException {
    public TargetInvocationException(Exception inner) : base(null, inner) {}
    public TargetInvocationException(string message, Exception inner) : base(message, inner) {}

    internal override string DefaultMessage => "Exception has been thrown by the target of an invocation.";
    internal override uint DefaultHResult => 0x80131604;
  }
}

namespace System.Runtime.CompilerServices {
  public sealed class RuntimeWrappedException : Exception {
    public RuntimeWrappedException(object thrownObject) { WrappedException = thrownObject; }

    internal override string DefaultMessage =>
        "An object that does not derive from System.Exception has been wrapped in a RuntimeWrappedException.";
    internal override uint DefaultHResult => 0x8013153E;
    public object WrappedException { get; }
  }

  public sealed class SwitchExpressionException : InvalidOperationException {
    public SwitchExpressionException() {}
    public SwitchExpressionException(object unmatchedValue) { UnmatchedValue = unmatchedValue; }

    internal override string DefaultMessage => "Non-exhaustive switch expression failed to match its input.";
    public object UnmatchedValue { get; }

    public override string Message =>
        UnmatchedValue == null ? base.Message : $"{base.Message}\nUnmatched value was {UnmatchedValue}.";
  }
}

namespace System.Runtime.ExceptionServices {
  // With no stack trace to preserve, this only throws again.
  public sealed class ExceptionDispatchInfo {
    ExceptionDispatchInfo() {}

    public Exception SourceException { get; private set; }
    public void Throw() => throw SourceException;
    public static void Throw(Exception source) => Capture(source).Throw();

    public static ExceptionDispatchInfo Capture(Exception source) {
      Check.NotNull(source, "source");
      return new ExceptionDispatchInfo { SourceException = source };
    }
  }
}
