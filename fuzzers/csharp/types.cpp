// A whole program as C#: its classes, structs, interfaces, enums and delegates.
#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include "fuzzers/csharp/members.hpp"

namespace cilfuzz::csharp {
namespace {

using cil::TypeDef;
namespace flags = cil::type_flags;

/// With an empty line between each two.
Lines spaced(const std::vector<Lines>& parts) {
  Lines lines;
  for (const Lines& part : parts) {
    if (!lines.empty()) lines.emplace_back();
    lines.insert(lines.end(), part.begin(), part.end());
  }
  return lines;
}

class TypePrinter {
 public:
  TypePrinter(Context& context, const TypeDef& type)
      : context_(context), type_(type), self_(context.own_type(type)) {
    if (const auto enclosing = context.module[type.name].enclosing)
      inherited_ = static_cast<uint32_t>(
          context.types.find(context.module, *enclosing).type->generic_parameters.size());
  }

  Lines print() {
    if (has_attribute("System.Runtime.CompilerServices.InlineArrayAttribute"))
      refuse("cilfuzz prints no inline array as C#");
    if (context_.is_delegate(self_)) return print_delegate();
    if (context_.types.underlying(self_) != self_) return print_enum();
    std::vector<Lines> members = print_members(context_, type_);
    for (const TypeDef& other : context_.module.types) {
      if (context_.module[other.name].enclosing == type_.name)
        members.push_back(TypePrinter(context_, other).print());
    }
    Lines lines = layout();
    append_block(lines,
                 fmt::format("public {}{} {}{}{}", unsafe(), keywords(), name(), supertypes(), where()),
                 spaced(members));
    return lines;
  }

 private:
  bool has(uint32_t flag) const { return (type_.flags & flag) != 0; }
  bool has_attribute(std::string_view name) const { return context_.has_attribute(type_.attributes, name); }
  std::string_view unsafe() const { return context_.traits.is_unsafe ? "unsafe " : ""; }
  std::string where() {
    return constraints(context_, type_.generic_parameters, TypeKind::TypeParameter, inherited_);
  }

  std::string name() {
    std::vector<std::string> parameters;
    for (uint32_t number = inherited_; number < type_.generic_parameters.size(); ++number) {
      const uint32_t variance = type_.generic_parameters[number].flags & cil::generic_flags::kVarianceMask;
      parameters.push_back((variance == 0                                ? ""
                            : variance == cil::generic_flags::kCovariant ? "out "
                                                                         : "in ") +
                           context_.name_of(self_->parts[number]));
    }
    return context_.simple_name(type_) + (parameters.empty() ? "" : fmt::format("<{}>", join(parameters)));
  }

  std::string_view keywords() const {
    if (type_.is_interface()) return "interface";
    if (self_->is_value_type())
      return has_attribute("System.Runtime.CompilerServices.IsByRefLikeAttribute") ? "ref struct" : "struct";
    // A class that is both is `static` to C#, which then forbids variables of it.
    if (has(flags::kAbstract)) return has(flags::kSealed) ? "class" : "abstract class";
    return has(flags::kSealed) ? "sealed class" : "class";
  }

  std::string supertypes() {
    std::vector<std::string> names;
    const TypePtr base = context_.types.base_of(self_);
    if (base != nullptr && base->kind != TypeKind::Object && !self_->is_value_type())
      names.push_back(context_.name_of(base));
    for (const cil::InterfaceImplementation& listed : type_.interfaces)
      names.push_back(context_.name_of(context_.types.resolve(listed.type)));
    return names.empty() ? "" : " : " + join(names);
  }

  Lines layout() {
    const uint32_t kind = type_.flags & flags::kLayoutMask;
    const auto fields = std::count_if(type_.fields.begin(), type_.fields.end(),
                                      [](const cil::FieldDef& field) { return !field.is_static(); });
    const bool is_usual = kind == (self_->is_value_type() ? flags::kSequentialLayout : flags::kAutoLayout) ||
                          (kind != flags::kExplicitLayout && fields < 2);
    if (is_usual && type_.packing == 0 && type_.size == 0) return {};
    return {fmt::format("[{}(LayoutKind.{}{}{})]",
                        context_.imported("System.Runtime.InteropServices.StructLayout"),
                        kind == flags::kAutoLayout       ? "Auto"
                        : kind == flags::kExplicitLayout ? "Explicit"
                                                         : "Sequential",
                        type_.packing == 0 ? "" : fmt::format(", Pack = {}", type_.packing),
                        type_.size == 0 ? "" : fmt::format(", Size = {}", type_.size))};
  }

  Lines print_delegate() {
    const std::optional<cil::ResolvedSignature> invoke = context_.members.invoke_signature(self_);
    return {fmt::format("public {}delegate {} {}({}){};", unsafe(),
                        invoke ? context_.declared_as(invoke->result) : "void", name(),
                        invoke ? parameter_list(context_, invoke->without_this()) : "", where())};
  }

  Lines print_enum() {
    const TypePtr integer = context_.types.underlying(self_);
    if (integer->kind < TypeKind::I1 || integer->kind > TypeKind::U8)
      refuse("C# has no enum of " + cil::describe(integer));
    std::vector<std::string> members;
    for (const cil::FieldDef& field : type_.fields) {
      if (!field.constant) continue;
      int64_t value = 0;
      std::memcpy(&value, field.constant->value.data(), std::min(sizeof value, field.constant->value.size()));
      members.push_back(fmt::format(" {} = {}", context_.member_name(self_, field.name),
                                    integer_literal(context_, integer, value).text));
    }
    return {
        fmt::format("public enum {} : {} {{{} }}", name(), context_.name_of(integer), join(members, ","))};
  }

  Context& context_;
  const TypeDef& type_;
  const TypePtr self_;
  uint32_t inherited_ = 0;  ///< How many generic parameters are those of the enclosing type.
};

Lines print_types(Context& context) {
  std::vector<Lines> types;
  for (const TypeDef& type : context.module.types) {
    const bool is_global = &type == &context.module.types.front();
    if (context.module[type.name].enclosing || (is_global && type.fields.empty() && type.methods.empty()))
      continue;
    Lines lines = TypePrinter(context, type).print();
    if (const std::string space = context.namespace_of(type); !space.empty()) {
      append_block(types.emplace_back(), "namespace " + space, lines);
    } else {
      types.push_back(std::move(lines));
    }
  }
  return spaced(types);
}

}  // namespace

Source print(const cil::Module& program, Spelling spelling) {
  Context context(program, spelling);
  Lines types;
  for (std::optional<Context::Traits> before; before != context.traits;) {
    before = context.traits;
    types = print_types(context);
  }
  Lines imports;
  for (const std::string& space : context.namespaces) imports.push_back(fmt::format("using {};", space));
  return {join(spaced({imports, types}), "\n") + "\n", std::move(context.departures)};
}

}  // namespace cilfuzz::csharp
