// global-metadata.dat: all that a program translated to C++ knows of its classes. docs/formats.md has the
// layout.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats {

inline constexpr std::string_view kMetadataFileName = "global-metadata.dat";
inline constexpr uint32_t kMetadataVersion = 1;

enum class SymbolId : uint32_t {};

/// Names something that the runtime makes, in terms of earlier symbols.
struct Symbol {
  /// The numbers are stored, so new kinds go at the end.
  enum class Kind : uint8_t {
    Module,           ///< `number` counts in GlobalMetadata::modules.
    Definition,       ///< [module], and `number` counts in its types.
    Instance,         ///< [generic class, argument...]
    Vector,           ///< [element]
    Array,            ///< [element], and `number` is the rank.
    Pointer,          ///< [element]
    ByRef,            ///< [element]
    TypeParameter,    ///< `!number`
    MethodParameter,  ///< `!!number`
    FunctionPointer,
    Method,          ///< [class], and `number` counts in its methods.
    MethodInstance,  ///< [generic method, argument...]
    Wrapper,    ///< [class, signature, list of type arguments, wrapped method if any], and a vm::Wrapper.
    Signature,  ///< [result, parameter...]. In `number`, 1 is `instance` and 2 is `vararg`.
    List,       ///< [class...]
    Field,      ///< [class], and `number` counts in its fields.
    Storage,    ///< [static field]
    Literal,    ///< `number` counts in GlobalMetadata::literals.
  };

  Kind kind = Kind::Module;
  uint32_t number = 0;
  std::vector<SymbolId> parts;

  auto operator<=>(const Symbol&) const = default;
};

/// One entry of a runtime generic context.
struct ContextDefinition {
  uint32_t kind = 0;   ///< A vm::ContextEntry::Kind.
  uint32_t usage = 0;  ///< An index in the code that without_code() left of the method.
};

/// A method that has a C++ function, or else a reason for having none.
struct TranslatedMethod {
  struct Failure {
    uint32_t kind = 0;       ///< A vm::Failure::Kind.
    uint32_t exception = 0;  ///< A vm::ExceptionKind.
    std::string message;
  };

  SymbolId method{};
  std::vector<ContextDefinition> context;
  std::optional<Failure> failure;
};

struct NamedModule {
  std::string name;  ///< By which other modules refer to it.
  cil::Module module;
};

struct GlobalMetadata {
  /// The core library, then the program, then the program's libraries. Each is as without_code() gives it.
  std::vector<NamedModule> modules;
  std::vector<Symbol> symbols;
  std::vector<std::u16string> literals;
  /// In the order of the table of functions in the C++.
  std::vector<TranslatedMethod> methods;
};

bool looks_like_metadata(std::string_view content);
/// Equal metadata gives equal bytes.
std::string write_metadata(GlobalMetadata metadata);
/// Throws BadInput, Unsupported or LimitExceeded as "FILE: cause".
GlobalMetadata read_metadata(std::string_view content, std::string_view file_name);
/// Of a file that has been written or read. It tells one file from another.
uint64_t checksum_of_metadata(std::string_view content);

/// What the file holds of a module: all that the runtime reads, but the code. A generic method keeps its
/// usages: the instructions that name a type or a member, with their prefixes, and then an `isinst` for each
/// catch clause.
cil::Module without_code(const cil::Module& module);
/// Where an instruction, or the type of a catch clause, stands among the usages of a body.
uint32_t usage_of_instruction(const cil::MethodBody& body, uint32_t at);
uint32_t usage_of_clause(const cil::MethodBody& body, size_t clause);

}  // namespace cilfuzz::formats
