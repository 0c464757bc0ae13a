#include "jit/aot/runtime/linker.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cilfuzz::aot {
namespace {

using vm::GuestAddress;

Images images_of(vm::MetadataCache& metadata, const formats::GlobalMetadata& program) {
  Images images{&metadata.core_image(), &metadata.program_image()};
  for (const formats::NamedModule& library : std::span(program.modules).subspan(images.size())) {
    images.push_back(metadata.find_image(library.name));
    if (images.back() == nullptr) throw BadInput("the metadata has a library with no name");
  }
  return images;
}

[[noreturn]] void raise(const formats::TranslatedMethod::Failure& stored) {
  vm::Failure{static_cast<vm::Failure::Kind>(stored.kind), static_cast<vm::ExceptionKind>(stored.exception),
              stored.message}
      .raise();
}

}  // namespace

Linker::Linker(vm::Vm& vm, std::span<const CompiledUnit> units) : vm_(vm) {
  const Images images = images_of(vm.metadata(), units.front().metadata);
  for (const CompiledUnit& unit : units) {
    units_.push_back({unit, Symbols(vm.metadata(), images, unit.metadata.symbols)});
    for (size_t place = 0; place < unit.metadata.methods.size(); ++place)
      units_.back().methods.emplace(unit.metadata.methods[place].method, place);
  }
}

Linker::Function Linker::function_of(vm::Method& method) {
  vm::Method& shared = vm_.metadata().canonical(method);
  for (Linked& linked : units_) {
    const auto found = linked.methods.find(linked.symbols.of(shared));
    if (found != linked.methods.end())
      return {linked.unit.metadata.methods[found->second], linked.unit.code->functions[found->second]};
  }
  throw Unsupported(
      fmt::format("{} has no code ahead of time: only reflection or unbounded generic expansion reaches it",
                  describe(method)));
}

GuestAddress Linker::bind(vm::Method& method) {
  const Function function = function_of(method);
  if (function.method.failure) raise(*function.method.failure);
  const GuestAddress code{reinterpret_cast<uint64_t>(function.code)};
  vm_.records().set_code(method, code);
  return code;
}

GuestAddress Linker::resolve(const support::Usage& usage) {
  Linked& linked = *std::find_if(units_.begin(), units_.end(),
                                 [&](const Linked& candidate) { return candidate.unit.code == usage.unit; });
  Symbols& symbols = linked.symbols;
  vm::Records& records = vm_.records();
  const SymbolId id{usage.symbol};
  switch (symbols[id].kind) {
    case Symbol::Kind::Method:
    case Symbol::Kind::MethodInstance:
    case Symbol::Kind::Wrapper: return records.of(symbols.method_of(id));
    case Symbol::Kind::Field: return records.of(symbols.field_of(id));
    case Symbol::Kind::Storage: return records.address_of_static(symbols.field_of(symbols.part(id, 0)));
    case Symbol::Kind::Literal: return vm_.intern(linked.unit.metadata.literals[symbols[id].number]);
    default: return records.of(symbols.class_of(id));
  }
}

GuestAddress Linker::fill_context(vm::Method& method, uint32_t slot) {
  std::vector<vm::ContextEntry> entries;
  for (const formats::ContextDefinition& entry : function_of(method).method.context) {
    if (!method.definition->body || entry.usage >= method.definition->body->code.size())
      throw BadInput(fmt::format("the metadata has a wrong generic context for {}", describe(method)));
    entries.push_back({static_cast<vm::ContextEntry::Kind>(entry.kind), entry.usage});
  }
  return vm_.records().fill_generic_context(method, entries, slot);
}

}  // namespace cilfuzz::aot
