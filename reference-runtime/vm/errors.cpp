#include "reference-runtime/vm/errors.hpp"

namespace cilfuzz::vm {

std::string_view class_name(ExceptionKind kind) {
  switch (kind) {
    case ExceptionKind::NullReference: return "System.NullReferenceException";
    case ExceptionKind::IndexOutOfRange: return "System.IndexOutOfRangeException";
    case ExceptionKind::Overflow: return "System.OverflowException";
    case ExceptionKind::DivideByZero: return "System.DivideByZeroException";
    case ExceptionKind::InvalidCast: return "System.InvalidCastException";
    case ExceptionKind::ArrayTypeMismatch: return "System.ArrayTypeMismatchException";
    case ExceptionKind::OutOfMemory: return "System.OutOfMemoryException";
    case ExceptionKind::Argument: return "System.ArgumentException";
    case ExceptionKind::ArgumentNull: return "System.ArgumentNullException";
    case ExceptionKind::ArgumentOutOfRange: return "System.ArgumentOutOfRangeException";
    case ExceptionKind::Format: return "System.FormatException";
    case ExceptionKind::InvalidOperation: return "System.InvalidOperationException";
    case ExceptionKind::NotSupported: return "System.NotSupportedException";
    case ExceptionKind::Rank: return "System.RankException";
    case ExceptionKind::TypeLoad: return "System.TypeLoadException";
    case ExceptionKind::MissingMethod: return "System.MissingMethodException";
    case ExceptionKind::MissingField: return "System.MissingFieldException";
    case ExceptionKind::MethodAccess: return "System.MethodAccessException";
    case ExceptionKind::FieldAccess: return "System.FieldAccessException";
    case ExceptionKind::InvalidProgram: return "System.InvalidProgramException";
    case ExceptionKind::BadImageFormat: return "System.BadImageFormatException";
    case ExceptionKind::EntryPointNotFound: return "System.EntryPointNotFoundException";
    case ExceptionKind::AmbiguousImplementation: return "System.Runtime.AmbiguousImplementationException";
    case ExceptionKind::Verification: return "System.Security.VerificationException";
  }
  fail_invariant("every kind of exception has a class");
}

void Failure::raise() const {
  switch (kind) {
    case Kind::Managed: throw ManagedError(exception, message);
    case Kind::Unsupported: throw Unsupported(message);
    case Kind::Limit: throw LimitExceeded(message);
  }
  fail_invariant("every kind of failure can be raised");
}

}  // namespace cilfuzz::vm
