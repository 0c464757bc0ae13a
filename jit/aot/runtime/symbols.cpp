#include "jit/aot/runtime/symbols.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cilfuzz::aot {
namespace {

using cil::TypeKind;
using Kind = Symbol::Kind;

constexpr uint32_t kHasThis = 1;
constexpr uint32_t kIsVararg = 2;

[[noreturn]] void refuse(SymbolId id) {
  throw BadInput(
      fmt::format("symbol {} of the metadata is not what the program takes it for", cil::index_of(id)));
}

template <class Items>
auto& numbered(Items& items, uint32_t number, SymbolId id) {
  if (number >= items.size()) refuse(id);
  return items[number];
}

uint32_t position_in(const auto& items, const auto* item) {
  return static_cast<uint32_t>(item - items.data());
}

}  // namespace

Symbols::Symbols(vm::MetadataCache& metadata, Images images, std::vector<Symbol> known)
    : metadata_(metadata), images_(std::move(images)), symbols_(std::move(known)) {
  for (uint32_t id = 0; id < symbols_.size(); ++id) ids_.emplace(symbols_[id], SymbolId{id});
}

// To symbols.

SymbolId Symbols::of(Symbol symbol) {
  const auto [entry, is_new] = ids_.emplace(symbol, static_cast<SymbolId>(symbols_.size()));
  if (is_new) symbols_.push_back(std::move(symbol));
  return entry->second;
}

SymbolId Symbols::of(vm::Class& type) {
  const auto known = class_ids_.find(&type);
  return known != class_ids_.end() ? known->second
                                   : class_ids_.emplace(&type, of(describe(type))).first->second;
}

SymbolId Symbols::of(vm::Method& method) { return of(describe(method)); }

SymbolId Symbols::of(vm::Field& field) {
  return of({Kind::Field, position_in(field.owner->fields, &field), {of(*field.owner)}});
}

Symbol Symbols::listing(Symbol symbol, std::span<vm::Class* const> classes) {
  for (vm::Class* type : classes) symbol.parts.push_back(of(*type));
  return symbol;
}

Symbol Symbols::describe(vm::Class& type) {
  if (type.generic_definition != nullptr && type.generic_definition != &type)
    return listing({Kind::Instance, 0, {of(*type.generic_definition)}}, type.type_arguments);
  if (type.definition != nullptr) {
    const auto module =
        static_cast<uint32_t>(std::find(images_.begin(), images_.end(), type.image) - images_.begin());
    return {Kind::Definition,
            position_in(type.image->module.types, type.definition),
            {of({Kind::Module, module})}};
  }
  switch (type.kind) {
    case TypeKind::Vector: return {Kind::Vector, 0, {of(*type.element)}};
    case TypeKind::Array: return {Kind::Array, type.rank, {of(*type.element)}};
    case TypeKind::Pointer: return {Kind::Pointer, 0, {of(*type.element)}};
    case TypeKind::ByRef: return {Kind::ByRef, 0, {of(*type.element)}};
    case TypeKind::TypeParameter: return {Kind::TypeParameter, type.rank};
    case TypeKind::MethodParameter: return {Kind::MethodParameter, type.rank};
    case TypeKind::FunctionPointer: return {Kind::FunctionPointer};
    default:
      throw Unsupported(fmt::format("translating a use of {}, which cannot be loaded", vm::describe(type)));
  }
}

Symbol Symbols::describe(vm::Method& method) {
  if (method.generic_definition != nullptr)
    return listing({Kind::MethodInstance, 0, {of(*method.generic_definition)}}, method.type_arguments);
  if (method.wrapper == vm::Wrapper::None) return {Kind::Method, method.index, {of(*method.owner)}};

  const vm::Signature& signature = metadata_.signature(method);
  const uint32_t flags = (signature.has_this ? kHasThis : 0) | (signature.is_vararg ? kIsVararg : 0);
  Symbol wrapper{Kind::Wrapper,
                 static_cast<uint32_t>(method.wrapper),
                 {of(*method.owner),
                  of(listing({Kind::Signature, flags, {of(*signature.result)}}, signature.parameters)),
                  of(listing({Kind::List}, method.type_arguments))}};
  if (method.wrapped != nullptr) wrapper.parts.push_back(of(*method.wrapped));
  return wrapper;
}

// From symbols.

SymbolId Symbols::part(SymbolId id, size_t number) const {
  return numbered((*this)[id].parts, static_cast<uint32_t>(number), id);
}

std::vector<vm::Class*> Symbols::classes_in(SymbolId id, size_t first) {
  std::vector<vm::Class*> classes;
  for (size_t i = first; i < (*this)[id].parts.size(); ++i) classes.push_back(&class_of(part(id, i)));
  return classes;
}

vm::Class& Symbols::owner_in(SymbolId id) { return metadata_.initialize(class_of(part(id, 0))); }

vm::Class& Symbols::class_of(SymbolId id) {
  const auto known = classes_.find(id);
  return *(known != classes_.end() ? known : classes_.emplace(id, &build_class(id)).first)->second;
}

vm::Class& Symbols::build_class(SymbolId id) {
  const uint32_t number = (*this)[id].number;
  switch ((*this)[id].kind) {
    case Kind::Definition: {
      vm::Image& image = *numbered(images_, (*this)[part(id, 0)].number, id);
      numbered(image.module.types, number, id);
      return metadata_.defined_class(image, number);
    }
    case Kind::Instance: return metadata_.instantiate(class_of(part(id, 0)), classes_in(id, 1));
    case Kind::Vector: return metadata_.vector_of(class_of(part(id, 0)));
    case Kind::Array: return metadata_.array_of(class_of(part(id, 0)), number);
    case Kind::Pointer: return metadata_.pointer_to(class_of(part(id, 0)));
    case Kind::ByRef: return metadata_.byref_to(class_of(part(id, 0)));
    case Kind::TypeParameter: return metadata_.parameter(TypeKind::TypeParameter, number);
    case Kind::MethodParameter: return metadata_.parameter(TypeKind::MethodParameter, number);
    case Kind::FunctionPointer: return metadata_.parameter(TypeKind::FunctionPointer, 0);
    default: refuse(id);
  }
}

vm::Method& Symbols::method_of(SymbolId id) {
  switch ((*this)[id].kind) {
    case Kind::Method: return numbered(owner_in(id).methods, (*this)[id].number, id);
    case Kind::MethodInstance: return metadata_.instantiate(method_of(part(id, 0)), classes_in(id, 1));
    case Kind::Wrapper: return build_wrapper(id);
    default: refuse(id);
  }
}

vm::Method& Symbols::build_wrapper(SymbolId id) {
  const SymbolId signature = part(id, 1);
  const uint32_t flags = (*this)[signature].number;
  return metadata_.wrapper(static_cast<vm::Wrapper>((*this)[id].number), owner_in(id),
                           (*this)[id].parts.size() > 3 ? &method_of(part(id, 3)) : nullptr,
                           {.result = &class_of(part(signature, 0)),
                            .parameters = classes_in(signature, 1),
                            .has_this = (flags & kHasThis) != 0,
                            .is_vararg = (flags & kIsVararg) != 0},
                           classes_in(part(id, 2), 0));
}

vm::Field& Symbols::field_of(SymbolId id) {
  if ((*this)[id].kind != Kind::Field) refuse(id);
  return numbered(owner_in(id).fields, (*this)[id].number, id);
}

}  // namespace cilfuzz::aot
