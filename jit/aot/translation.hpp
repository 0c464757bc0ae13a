// CIL to C++, after IL2CPP:
//
//   const aot::Translation translation = aot::Translator().translate(program, {}, aot::Scope::Whole);
//   for (const aot::File& file : aot::project_files(translation, "hello", package_folder)) ...
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "reference-runtime/formats/metadata/metadata.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::aot {

/// Pieces of C++ that go after the support header, in this order, and the metadata that goes with them.
struct Translation {
  std::string declarations;
  std::string program;       ///< The functions of the program and its libraries.
  std::string core_library;  ///< The functions of the core library, and the runtime's wrappers.
  std::string unit;          ///< Defines `unit`, a support::Unit.
  std::string metadata;      ///< The content of global-metadata.dat.
  size_t function_count = 0;
};

enum class Scope : uint8_t {
  Whole,  ///< Every reachable method, and an invoker for each signature of the program's.
  /// Only what is needed beside translate_core_library().
  WithoutCoreLibrary,
};

class Translator {
 public:
  Translator();

  /// Of the options, it uses `method` and `find_assembly`. The program should have passed cil::validate().
  /// What cannot be translated becomes code that fails when it is reached, so the only errors are those of
  /// the options.
  Translation translate(const cil::Module& program, const vm::RunOptions& options, Scope scope);

  /// The same for any program. Its metadata has one module, which is empty and stands for the core library.
  Translation translate_core_library();

 private:
  vm::MetadataCache metadata_;
};

/// The headers of support/ as one text, for a compiler that has no other way to find them.
std::string_view support_text();

/// The name under which a shared object exports a pointer to one of its units.
std::string unit_symbol(size_t number);
/// One file that needs no header, and defines unit_symbol() for each translation.
std::string translation_unit(std::span<const Translation* const> translations);

}  // namespace cilfuzz::aot
