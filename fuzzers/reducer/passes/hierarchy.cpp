// Merges a type into its base class or into the class of the entry point, and cuts classes off from their
// bases.
#include <algorithm>

#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::reducer {
namespace {

class Renamer final : public cil::Rewriter {
 public:
  Renamer(Module& program, cil::TypeNameId old, cil::TypeNameId heir)
      : Rewriter(program, program), old_(old), heir_(heir) {}

 private:
  cil::TypeNameId map_name(cil::TypeNameId id) override {
    return id == old_ ? heir_ : Rewriter::map_name(id);
  }

  cil::TypeNameId old_;
  cil::TypeNameId heir_;
};

/// Where both have a method, `replaces` says whether that of the type which goes is the one kept.
void merge(Module& program, uint32_t index, uint32_t heir_index, bool replaces) {
  Renamer(program, program.types[index].name, program.types[heir_index].name).apply(program);
  TypeDef& old = program.types[index];
  TypeDef& heir = program.types[heir_index];
  heir.flags &= old.flags | ~(cil::type_flags::kAbstract | cil::type_flags::kSealed);
  heir.fields.insert(heir.fields.end(), old.fields.begin(), old.fields.end());
  heir.overrides.insert(heir.overrides.end(), old.overrides.begin(), old.overrides.end());
  for (const cil::InterfaceImplementation& listed : old.interfaces) {
    const auto is_same = [&](const cil::InterfaceImplementation& other) { return other.type == listed.type; };
    if (std::none_of(heir.interfaces.begin(), heir.interfaces.end(), is_same))
      heir.interfaces.push_back(listed);
  }
  for (MethodDef& method : old.methods) {
    const auto twin = std::find_if(heir.methods.begin(), heir.methods.end(), [&](const MethodDef& other) {
      return other.name == method.name && other.signature == method.signature;
    });
    if (twin == heir.methods.end()) {
      heir.methods.push_back(std::move(method));
    } else if (replaces && method.name != ".ctor") {
      *twin = std::move(method);
    }
  }
  program.types.erase(program.types.begin() + index);
}

/// A class that only holds static members.
bool is_plain_holder(const Module& program, const TypeDef& type) {
  const bool extends_object = type.base && (type.base == cil::builtin(TypeKind::Object) ||
                                            cil::describe(program, *type.base) == "System.Object");
  return extends_object && type.generic_parameters.empty() &&
         std::all_of(type.fields.begin(), type.fields.end(), std::mem_fn(&cil::FieldDef::is_static)) &&
         std::all_of(type.methods.begin(), type.methods.end(), std::mem_fn(&MethodDef::is_static));
}

std::vector<Edit> propose(const Module& program) {
  const uint32_t home = resolve(program, *program.entry_point)->type;
  std::vector<Edit> edits;
  for (auto index = static_cast<uint32_t>(program.types.size()); index-- > 1;) {
    const TypeDef& type = program.types[index];
    const std::optional<uint32_t> base =
        type.base ? editing::definition_of(program, *type.base) : std::nullopt;
    if (!base) {
      if (index != home && is_plain_holder(program, type))
        edits.emplace_back([=](Module& copy) { merge(copy, index, home, false); });
      continue;
    }
    if (type.generic_parameters.size() == program.types[*base].generic_parameters.size()) {
      for (const bool replaces : {false, true})
        edits.emplace_back([=](Module& copy) { merge(copy, index, *base, replaces); });
    }
    edits.emplace_back(
        [=](Module& copy) { copy.types[index].base = editing::core_class(copy, "System.Object"); });
  }
  return edits;
}

}  // namespace

void flatten_hierarchy(Session& session) {
  session.exhaust([&] { return propose(session.best()); });
}

}  // namespace cilfuzz::reducer
