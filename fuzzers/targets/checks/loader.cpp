#include "fuzzers/targets/checks/loader.hpp"

#include <algorithm>

#include "fuzzers/targets/checks/input.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/vm/inspection/class_report.hpp"
#include "reference-runtime/vm/metadata/image.hpp"

namespace cilfuzz::targets {
namespace {

bool is_valid(const cil::Module& module) {
  const std::array libraries{&corlib::core_library()};
  const std::vector<cil::Diagnostic> diagnostics = cil::verify(module, libraries);
  return std::none_of(diagnostics.begin(), diagnostics.end(),
                      [](const cil::Diagnostic& found) { return found.severity == cil::Severity::Invalid; });
}

/// With `argument` for each of the type parameters of the class, and of its methods.
void load_instance(vm::Vm& vm, vm::Class& definition, vm::Class& argument) {
  vm::MetadataCache& metadata = vm.metadata();
  const auto arguments = [&](size_t count) { return std::vector(count, &argument); };
  vm::Class& type = definition.is_open
                        ? metadata.instantiate(definition, arguments(definition.type_arguments.size()))
                        : definition;
  vm::class_report(metadata, type);
  if (vm::failure_of([&] { vm.records().of(type); })) return;
  for (vm::Method& method : type.methods) {
    vm::failure_of([&] { metadata.body(metadata.instantiate(method, arguments(method.generic_arity()))); });
  }
}

}  // namespace

bool LoaderCheck::operator()(std::string_view content) {
  cil::Module module;
  bool valid = false;
  accepts([&] {
    module = formats::read_module(content, kInputName);
    valid = is_valid(module);
  });
  if (valid) load(module);
  return valid;
}

void LoaderCheck::load(const cil::Module& module) {
  vm::Vm& vm = engine_.vm();
  vm::Image& image = vm.load(module);
  for (size_t index = 0; index < module.types.size(); ++index) {
    for (const cil::TypeKind argument : {cil::TypeKind::I4, cil::TypeKind::String}) {
      load_instance(vm, vm.metadata().defined_class(image, index), vm.metadata().builtin(argument));
    }
  }
}

}  // namespace cilfuzz::targets
