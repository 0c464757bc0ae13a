// Drops members one by one, where only a test can tell whether they are needed: virtual methods, fields,
// flags and attributes.
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"

namespace cilfuzz::reducer {
namespace {

using cil::method_flags::kFinal;
using cil::method_flags::kNewSlot;
using cil::method_flags::kVirtual;

template <class Element>
void erase_at(std::vector<Element>& elements, size_t index) {
  elements.erase(elements.begin() + static_cast<ptrdiff_t>(index));
}

void propose_for_methods(const Module& program, std::vector<Edit>& edits) {
  for (const std::vector<MethodIndex>& family : all_families(program)) {
    const auto remove = [&](const std::vector<MethodIndex>& methods) {
      if (uses_of(program, methods).empty())
        edits.emplace_back([methods](Module& copy) { remove_methods(copy, methods); });
    };
    remove(family);
    for (const MethodIndex index : family) {
      if (family.size() > 1) remove({index});
      const auto clear = [&](uint32_t MethodDef::*member, uint32_t bits) {
        if ((method_at(program, index).*member & bits) != 0)
          edits.emplace_back([=](Module& copy) { method_at(copy, index).*member &= ~bits; });
      };
      if (!method_at(program, index).body) continue;
      clear(&MethodDef::flags, kVirtual | kNewSlot | kFinal | cil::method_flags::kStrict);
      clear(&MethodDef::flags, kNewSlot);
      clear(&MethodDef::flags, kFinal);
      clear(&MethodDef::implementation, ~cil::impl_flags::kCodeTypeMask);
      clear(&MethodDef::implementation, cil::impl_flags::kSynchronized);
    }
  }
}

void propose_for_types(const Module& program, std::vector<Edit>& edits) {
  for (uint32_t index = 0; index < program.types.size(); ++index) {
    const TypeDef& type = program.types[index];
    const auto change = [&](const std::function<void(TypeDef&)>& edit) {
      edits.emplace_back([=](Module& copy) { edit(copy.types[index]); });
    };
    for (size_t i = type.fields.size(); i-- > 0;) change([i](TypeDef& copy) { erase_at(copy.fields, i); });
    for (size_t i = type.overrides.size(); i-- > 0;)
      change([i](TypeDef& copy) { erase_at(copy.overrides, i); });
    for (size_t i = type.interfaces.size(); i-- > 0;)
      change([i](TypeDef& copy) { erase_at(copy.interfaces, i); });
    // An interface and the overrides of its methods can only go together.
    if (!type.overrides.empty())
      change([](TypeDef& copy) {
        copy.interfaces.clear();
        copy.overrides.clear();
      });
    if (type.packing != 0 || type.size != 0) change([](TypeDef& copy) { copy.packing = copy.size = 0; });
    if (!type.properties.empty() || !type.events.empty())
      change([](TypeDef& copy) {
        copy.properties.clear();
        copy.events.clear();
      });
    if (index > 0) edits.emplace_back([index](Module& copy) { erase_at(copy.types, index); });
  }
}

void drop_attributes(TypeDef& type) {
  type.attributes.clear();
  for (cil::FieldDef& field : type.fields) field.attributes.clear();
  for (MethodDef& method : type.methods) method.attributes.clear();
}

void propose_for_manifest(const Module& program, std::vector<Edit>& edits) {
  edits.emplace_back([](Module& copy) {
    copy.attributes.clear();
    copy.resources.clear();
    if (!copy.assembly) return;
    copy.assembly->identity.attributes.clear();
    copy.assembly->security.clear();
  });
  for (size_t i = 0; i < program.types.size(); ++i)
    edits.emplace_back([i](Module& copy) { drop_attributes(copy.types[i]); });
}

void drop_unused_data(Module& program) {
  for (const TypeDef& type : program.types) {
    for (const cil::FieldDef& field : type.fields) {
      if (field.data) return;
    }
  }
  program.data.clear();
}

}  // namespace

void drop_members(Session& session) {
  session.exhaust([&] {
    std::vector<Edit> edits{drop_unused_data};
    propose_for_methods(session.best(), edits);
    propose_for_types(session.best(), edits);
    // A runtime that we know nothing of may read any attribute.
    if (session.is_understood()) propose_for_manifest(session.best(), edits);
    return edits;
  });
  session.attempt(remove_unreferenced);
}

}  // namespace cilfuzz::reducer
