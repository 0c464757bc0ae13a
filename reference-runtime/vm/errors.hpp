// How the runtime stops the running program, beyond the errors of cil/errors.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::vm {

/// The exceptions that the runtime itself raises. Each is the class System.NAMEException, except for
/// System.Runtime.AmbiguousImplementationException and System.Security.VerificationException. Metadata files
/// store the numbers.
enum class ExceptionKind : uint8_t {
  // clang-format off
  NullReference, IndexOutOfRange, Overflow, DivideByZero, InvalidCast, ArrayTypeMismatch, OutOfMemory,
  Argument, ArgumentNull, ArgumentOutOfRange, Format, InvalidOperation, NotSupported, Rank,
  TypeLoad, MissingMethod, MissingField, MethodAccess, FieldAccess, InvalidProgram, BadImageFormat,
  EntryPointNotFound, AmbiguousImplementation, Verification,
  // clang-format on
};

inline constexpr uint32_t kExceptionKindCount = static_cast<uint32_t>(ExceptionKind::Verification) + 1;

std::string_view class_name(ExceptionKind kind);

/// Asks the engine to throw a managed exception where the program called into the runtime.
struct ManagedError : std::runtime_error {
  explicit ManagedError(ExceptionKind which, const std::string& message = {})
      : std::runtime_error(message), kind(which) {}

  ExceptionKind kind;
};

/// The guest did what no correct run of a well-defined program does: it touched memory that is not there,
/// broke an object's header, or faulted the CPU. The message is one line; `report` may add many.
struct GuestFault : std::runtime_error {
  explicit GuestFault(const std::string& message, std::string details = {})
      : std::runtime_error(message), report(std::move(details)) {}

  std::string report;
};

/// Environment.Exit: the run ends at once, with no handler run.
struct ProgramExit : std::exception {
  explicit ProgramExit(int32_t exit_code) : code(exit_code) {}

  int32_t code;
};

/// Why something could not be loaded. It is stored, and raised each time that the program gets there.
struct Failure {
  enum class Kind : uint8_t { Managed, Unsupported, Limit };

  Kind kind = Kind::Managed;
  ExceptionKind exception = ExceptionKind::TypeLoad;  ///< Managed only.
  std::string message;

  /// Throws ManagedError, Unsupported or LimitExceeded.
  [[noreturn]] void raise() const;
};

/// Runs `load`, and returns the failure that it raised, if any.
template <class Load>
std::optional<Failure> failure_of(const Load& load) {
  try {
    load();
    return std::nullopt;
  } catch (const ManagedError& error) {
    return Failure{Failure::Kind::Managed, error.kind, error.what()};
  } catch (const Unsupported& error) {
    return Failure{.kind = Failure::Kind::Unsupported, .message = error.what()};
  } catch (const LimitExceeded& error) {
    return Failure{.kind = Failure::Kind::Limit, .message = error.what()};
  }
}

}  // namespace cilfuzz::vm
