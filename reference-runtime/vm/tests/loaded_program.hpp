// A program loaded into a VM whose engine runs nothing, for tests of the runtime alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/vm/inspection/lookup.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::vm {

class LoadedProgram : public testing::Test, Engine {
 protected:
  void load(const std::string& text, RunOptions options = {}) {
    module_ = formats::read_ilasm(".assembly extern mscorlib {} .assembly test {}" + text, "test.il");
    image_ = &vm.load(module_, std::move(options));
  }

  /// At whatever stage it has reached.
  Class& shell(std::string_view name) { return class_named(metadata, *image_, name); }
  Class& type(std::string_view name) { return metadata.initialize(shell(name)); }
  Method& method(std::string_view name) { return *methods_named(metadata, *image_, name).front(); }

  /// Why a class fails to load, or "loads".
  std::string failure(std::string_view name) {
    const auto found = failure_of([&] { type(name); });
    return found ? found->message : "loads";
  }

  Vm vm{*this};
  MetadataCache& metadata = vm.metadata();
  /// What the engine reports as its stack.
  std::vector<GuestAddress> stack;

 private:
  void reset() override { stack.clear(); }
  GuestAddress invoke(Method&, std::span<const uint64_t>) override { throw Unsupported("running code"); }
  void scan_roots(const RootScanner& scan) override { scan(std::as_bytes(std::span(stack))); }
  std::vector<FrameInfo> frames() override { return {}; }
  GuestAddress initial_code(Method& published) override { return regions::kCode.begin + published.id; }

  cil::Module module_;
  Image* image_ = nullptr;
};

}  // namespace cilfuzz::vm
