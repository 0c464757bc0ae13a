#include "oracles/library/prototype.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "oracles/library/facts.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/rewriter.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::library {
namespace {

bool add_data(std::vector<Datum>& data, const cil::Module& module, std::span<const cil::TypeId> types,
              const TypeArguments& arguments) {
  return std::all_of(types.begin(), types.end(), [&](cil::TypeId type) {
    const std::optional<Datum> datum = datum_of(module, type, arguments);
    if (datum) data.push_back(*datum);
    return datum.has_value();
  });
}

std::string names_of(std::span<const Datum> data, std::string_view separator) {
  std::string text;
  for (const Datum& datum : data) text.append(text.empty() ? "" : separator).append(reflection_name(datum));
  return text;
}

bool is_pointer(const Datum& datum) { return datum.form == Form::Pointer; }

bool is_in_framework(const cil::Module& module, cil::TypeId type) {
  const cil::Type& parts = module[type];
  if (parts.kind == TypeKind::GenericInstance) return is_in_framework(module, parts.element);
  if (parts.kind != TypeKind::Class && parts.kind != TypeKind::ValueType) return cil::is_builtin(parts.kind);
  const cil::TypeName* name = &module[parts.name];
  while (name->enclosing) name = &module[*name->enclosing];
  return cil::is_core_assembly(name->assembly);
}

class Instantiation final : public cil::Rewriter {
 public:
  Instantiation(cil::Module& module, const cil::MethodRef& method)
      : Rewriter(module, module),
        of_class_(module[method.owner].arguments),
        of_method_(method.type_arguments) {}

 private:
  cil::TypeId map_type(cil::TypeId id) override {
    if (from_[id].kind == TypeKind::TypeParameter) return of_class_[from_[id].number];
    return from_[id].kind == TypeKind::MethodParameter ? of_method_[from_[id].number]
                                                       : Rewriter::map_type(id);
  }

  std::vector<cil::TypeId> of_class_;
  std::vector<cil::TypeId> of_method_;
};

}  // namespace

bool Prototype::has_floats() const {
  return result.has_floats() ||
         std::any_of(operands.begin(), operands.end(), [](const Datum& it) { return it.has_floats(); });
}

std::optional<Datum> Prototype::window() const {
  const Datum* pointer = find_first(operands, is_pointer);
  if (pointer == nullptr) return std::nullopt;
  Datum window{Form::Vector128, pointer->lane};
  const auto cover = [&](const Datum& it) {
    window.form = it.is_vector() ? std::max(window.form, it.form) : window.form;
  };
  cover(result);
  std::ranges::for_each(operands, cover);
  return window;
}

cil::Signature instantiated_signature(cil::Module& module, const cil::MethodRef& method) {
  const cil::SignatureId signature = Instantiation(module, method)(method.signature);
  return module[signature];
}

std::string owner_name(const cil::Module& module, cil::TypeId owner) {
  const cil::Type& parts = module[owner];
  if (cil::is_builtin(parts.kind)) return std::string(cil::builtin_class_name(parts.kind));
  return cil::describe(module, parts.kind == TypeKind::GenericInstance ? parts.element : owner);
}

std::optional<Prototype> prototype_of(const cil::Module& module, const cil::MethodRef& method) {
  if (!is_in_framework(module, method.owner)) return std::nullopt;
  Prototype prototype{owner_name(module, method.owner), method.name};
  const PureClass* owner = find_pure_class(prototype.owner);
  if (owner == nullptr || !is_pure(method.name)) return std::nullopt;
  prototype.area = owner->area;

  const cil::Signature& signature = module[method.signature];
  const TypeArguments arguments{module[method.owner].arguments, method.type_arguments};
  const bool constructs = method.name == ".ctor";
  if (signature.has_this)
    prototype.linkage = constructs ? Prototype::Linkage::Constructor : Prototype::Linkage::Instance;
  const std::optional<Datum> result =
      !constructs && signature.result == cil::builtin(TypeKind::Void)
          ? kNothing
          : datum_of(module, constructs ? method.owner : signature.result, arguments);
  if (!result || !add_data(prototype.class_arguments, module, arguments.of_class, {}) ||
      !add_data(prototype.method_arguments, module, arguments.of_method, {}) ||
      (signature.has_this && !constructs && !add_data(prototype.operands, module, {&method.owner, 1}, {})) ||
      !add_data(prototype.operands, module, signature.parameters, arguments))
    return std::nullopt;
  const auto pointers = std::ranges::count_if(prototype.operands, is_pointer);
  const bool fits = pointers == 0 ? *result != kNothing : pointers == 1 && prototype.area == Area::Hardware;
  if (!fits || is_pointer(*result)) return std::nullopt;
  prototype.result = *result;
  return prototype;
}

std::string reflection_name(const Prototype& prototype) {
  std::string owner = prototype.owner;
  std::replace(owner.begin(), owner.end(), '/', '+');
  if (!prototype.class_arguments.empty()) owner += "[" + names_of(prototype.class_arguments, ",") + "]";
  return fmt::format("{}|{}|{}|{} {}", owner, prototype.name, names_of(prototype.method_arguments, " "),
                     reflection_name(prototype.result), names_of(prototype.operands, " "));
}

std::string declaration_key(const cil::Module& module, std::string_view owner, std::string_view name,
                            cil::SignatureId signature) {
  const cil::Signature& parts = module[signature];
  std::string key = fmt::format("{} {}::{}`{}{}", cil::describe(module, parts.result), owner, name,
                                parts.generic_arity, parts.has_this ? " this" : "");
  for (const cil::TypeId parameter : parts.parameters) key += "," + cil::describe(module, parameter);
  return key;
}

}  // namespace cilfuzz::library
