// A JIT under Unicorn, for tests that give it ILAsm text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "jit/engine.hpp"
#include "oracles/machines/unicorn.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/vm/inspection/lookup.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::jit {

class Rig : public testing::Test {
 protected:
  /// `main` is the body of the entry point, which returns an int32.
  vm::RunResult run(std::string_view declarations, std::string_view main) {
    read(std::string(declarations) + "\n.method static int32 Main() { .entrypoint\n" + std::string(main) +
         "\n}");
    return vm::run_program(engine_.vm(), program_);
  }

  /// Compiles the global method `Test`, and gives the message of the assertion that fails, if one does.
  std::string assertion_in(std::string_view declarations, const Options& options) {
    read(declarations);
    engine_.set_options(options);
    vm::Image& image = engine_.vm().load(program_);
    try {
      engine_.compile(*vm::methods_named(engine_.vm().metadata(), image, "Test").front());
    } catch (const InternalError& error) {
      return error.what();
    }
    return {};
  }

  /// The names of the program's own methods that the last run compiled, in order.
  std::vector<std::string> compiled() const { return own_names(engine_.compiled_methods()); }
  std::vector<std::string> compiled(Tier tier) const { return own_names(engine_.compiled_methods(tier)); }

  Engine engine_{machines::make_unicorn(), {.verifies_ir = true}};

 private:
  static std::vector<std::string> own_names(const std::vector<const vm::Method*>& methods) {
    std::vector<std::string> names;
    for (const vm::Method* method : methods) {
      if (method->owner->image != nullptr && !method->owner->image->is_core) names.emplace_back(method->name);
    }
    return names;
  }

  void read(std::string_view declarations) {
    program_ = formats::read_module(
        ".assembly extern mscorlib {}\n.assembly test {}\n" + std::string(declarations), "test.il");
  }

  cil::Module program_;
};

}  // namespace cilfuzz::jit
