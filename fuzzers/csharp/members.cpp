#include "fuzzers/csharp/members.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/csharp/code/body.hpp"
#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/checks/assignability.hpp"

namespace cilfuzz::csharp {
namespace {

using cil::MethodDef;
using cil::Operation;

bool has(uint32_t flags, uint32_t flag) { return (flags & flag) != 0; }

class MemberPrinter {
 public:
  MemberPrinter(Context& context, const cil::TypeDef& type)
      : context_(context), module_(context.module), type_(type), self_(context.own_type(type)) {}

  std::vector<Lines> print() {
    std::vector<Lines> members(1);
    for (const cil::FieldDef& field : type_.fields) members.front().push_back(print_field(field));
    for (const MethodDef& method : type_.methods) members.push_back(print_method(method));
    for (const cil::MethodOverride& entry : type_.overrides) members.push_back(print_override(entry));
    members.push_back(default_constructor());
    std::erase_if(members, [](const Lines& lines) { return lines.empty(); });
    return members;
  }

 private:
  cil::ResolvedSignature signature_of(const MethodDef& method, TypePtr owner) {
    return context_.members.resolve(*owner->definition.module, method.signature, owner);
  }

  /// Whether an instruction in a method other than `except` satisfies the test.
  bool is_used(const MethodDef* except, const std::function<bool(const cil::Instruction&)>& test) const {
    for (const cil::TypeDef& type : module_.types) {
      for (const MethodDef& method : type.methods) {
        if (&method != except && method.body &&
            std::any_of(method.body->code.begin(), method.body->code.end(), test))
          return true;
      }
    }
    return false;
  }

  /// A JIT takes such a field for a constant. C# lets only the static constructor store it or point to it.
  bool is_static_readonly(const cil::FieldDef& field) {
    if (!field.is_static() || !has(field.flags, cil::field_flags::kInitOnly)) return false;
    const auto initializer = std::find_if(type_.methods.begin(), type_.methods.end(),
                                          [](const MethodDef& method) { return method.name == ".cctor"; });
    return !is_used(
        initializer == type_.methods.end() ? nullptr : &*initializer, [&](const cil::Instruction& use) {
          return (use.operation() == Operation::Stsfld || use.operation() == Operation::Ldsflda) &&
                 context_.members.find(use.field()).member == &field;
        });
  }

  std::string print_field(const cil::FieldDef& field) {
    if (field.data) refuse("C# has no field that is mapped to data");
    std::string text;
    if (context_.has_attribute(field.attributes, "System.ThreadStaticAttribute"))
      text += fmt::format("[{}] ", context_.imported("System.ThreadStatic"));
    if (field.offset)
      text += fmt::format("[{}({})] ", context_.imported("System.Runtime.InteropServices.FieldOffset"),
                          *field.offset);
    return fmt::format("{}public {}{}{} {};", text, field.is_static() ? "static " : "",
                       is_static_readonly(field) ? "readonly " : "",
                       context_.name_of(context_.types.resolve(field.type)),
                       context_.member_name(self_, field.name));
  }

  /// The virtual method of a base class that has the same name and signature, or null.
  const MethodDef* overridden_by(const MethodDef& method) {
    if (!method.is_virtual() || has(method.flags, cil::method_flags::kNewSlot)) return nullptr;
    const cil::ResolvedSignature own = signature_of(method, self_);
    for (TypePtr base = context_.types.base_of(self_); base != nullptr && base->definition;
         base = context_.types.base_of(base)) {
      for (const MethodDef& other : base->definition.type->methods) {
        if (other.name != method.name || !other.is_virtual()) continue;
        const cil::ResolvedSignature theirs = signature_of(other, base);
        if (own.result == theirs.result &&
            other.generic_parameters.size() == method.generic_parameters.size() &&
            std::equal(own.parameters.begin() + 1, own.parameters.end(), theirs.parameters.begin() + 1,
                       theirs.parameters.end()))
          return &other;
      }
    }
    return nullptr;
  }

  std::string modifiers(const MethodDef& method) {
    const bool is_final = has(method.flags, cil::method_flags::kFinal);
    if (method.is_static())
      return method.is_abstract() ? "static abstract " : method.is_virtual() ? "static virtual " : "static ";
    if (type_.is_interface()) return method.is_virtual() ? "" : "sealed ";
    if (overridden_by(method) != nullptr)
      return method.is_abstract()                  ? "abstract override "
             : is_final && !self_->is_value_type() ? "sealed override "
                                                   : "override ";
    if (method.is_abstract()) return "abstract ";
    return method.is_virtual() && !is_final && !has(type_.flags, cil::type_flags::kSealed) ? "virtual " : "";
  }

  uint32_t added_options(const MethodDef& method) const {
    using enum Spelling::Inlining;
    if (context_.is_entry_point(method))
      return context_.spelling.inlining == NotIntoMain ? cil::impl_flags::kNoOptimization : 0;
    const bool is_ordinary = method.body && !method.name.starts_with('.') &&
                             !has(method.implementation, cil::impl_flags::kAggressiveInlining);
    return context_.spelling.inlining == Never && is_ordinary ? cil::impl_flags::kNoInlining : 0;
  }

  Lines attributes(const MethodDef& method) {
    static constexpr std::array<std::pair<uint32_t, std::string_view>, 5> kOptions{
        {{cil::impl_flags::kNoInlining, "NoInlining"},
         {cil::impl_flags::kNoOptimization, "NoOptimization"},
         {cil::impl_flags::kAggressiveInlining, "AggressiveInlining"},
         {cil::impl_flags::kAggressiveOptimization, "AggressiveOptimization"},
         {cil::impl_flags::kSynchronized, "Synchronized"}}};
    Lines lines;
    std::vector<std::string> options;
    const uint32_t flags = method.implementation | added_options(method);
    for (const auto& [flag, name] : kOptions) {
      if (has(flags, flag)) options.push_back(fmt::format("MethodImplOptions.{}", name));
    }
    if (!options.empty())
      lines.push_back(fmt::format("[{}({})]", context_.imported("System.Runtime.CompilerServices.MethodImpl"),
                                  join(options, " | ")));
    if (const cil::Abi abi = abi_of(module_, method); abi != cil::Abi::Managed) {
      const std::string arguments = abi == cil::Abi::Swift
                                        ? fmt::format("(CallConvs = new[] {{ typeof({}) }})",
                                                      context_.imported(std::string(cil::kSwiftConvention)))
                                        : "";
      lines.push_back(fmt::format(
          "[{}{}]", context_.imported("System.Runtime.InteropServices.UnmanagedCallersOnly"), arguments));
    }
    if (context_.spelling.skips_zeroing && method.body && !method.body->init_locals &&
        !method.body->locals.empty()) {
      context_.traits.is_unsafe = true;
      lines.push_back(
          fmt::format("[{}]", context_.imported("System.Runtime.CompilerServices.SkipLocalsInit")));
    }
    return lines;
  }

  std::string generic_parameters(const MethodDef& method) {
    std::vector<TypePtr> parameters;
    for (uint32_t number = 0; number < method.generic_parameters.size(); ++number)
      parameters.push_back(context_.types.compose(TypeKind::MethodParameter, {}, number));
    return context_.type_arguments(parameters);
  }

  /// "int NAME<UA>(UA a0)"
  std::string header(const MethodDef& method, const std::string& name) {
    const cil::ResolvedSignature signature = signature_of(method, self_);
    return fmt::format("{} {}{}({})", context_.declared_as(signature.result), name,
                       generic_parameters(method), parameter_list(context_, signature.without_this()));
  }

  /// A method that only serves one `.override` is printed as that explicit implementation.
  bool is_explicit_implementation(const MethodDef& method) {
    const auto has_it = [&](const cil::MethodOverride& entry) {
      return context_.members.find(entry.body).member == &method;
    };
    return std::count_if(type_.overrides.begin(), type_.overrides.end(), has_it) == 1 &&
           (method.flags & cil::access::kMask) == cil::access::kPrivate &&
           !is_used(nullptr, [&](const cil::Instruction& use) {
             return use.holds() == cil::Instruction::Holds::Method &&
                    context_.members.find(use.method()).member == &method;
           });
  }

  bool has_twin(const MethodDef& method) const {
    return std::any_of(type_.methods.begin(), type_.methods.end(), [&](const MethodDef& other) {
      return &other != &method && other.name == method.name &&
             other.generic_parameters.size() == method.generic_parameters.size() &&
             module_[other.signature].parameters == module_[method.signature].parameters;
    });
  }

  Lines print_method(const MethodDef& method) {
    if (module_[method.signature].convention != cil::CallingConvention::Default)
      refuse("cilfuzz prints no vararg method as C#");
    if (!method.body && !method.is_abstract()) refuse("cilfuzz prints no method without IL as C#");
    if (method.name == "Finalize" && overridden_by(method) != nullptr)
      refuse("C# has no finalizer that skips its base class's");
    if (has_twin(method)) refuse("C# has no two methods that differ only in their result");
    if (method.name.starts_with('.')) return print_constructor(method);
    if (is_explicit_implementation(method)) return {};
    if (is_getter(method, method.name) && lists_interface_of_library())
      return property(method, "public " + modifiers(method), method.name);
    const bool is_override = overridden_by(method) != nullptr;
    const bool is_plain = type_.is_interface() && method.is_abstract() && !method.is_static();
    return with_body(method, fmt::format("{}{}{}{}", is_plain ? "" : "public ", modifiers(method),
                                         header(method, context_.method_name(self_, method)),
                                         is_override ? ""
                                                     : constraints(context_, method.generic_parameters,
                                                                   TypeKind::MethodParameter)));
  }

  Lines with_body(const MethodDef& method, const std::string& heading) {
    Lines lines = attributes(method);
    if (method.body) {
      append_block(lines, heading, print_body(context_, type_, method).lines);
    } else {
      lines.push_back(heading + ";");
    }
    return lines;
  }

  bool is_getter(const MethodDef& method, std::string_view name) const {
    return name.starts_with("get_") && method.is_virtual() && method.body &&
           module_[method.signature].parameters.empty();
  }

  bool lists_interface_of_library() {
    return std::any_of(type_.interfaces.begin(), type_.interfaces.end(), [&](const auto& listed) {
      return !context_.is_own(context_.types.resolve(listed.type));
    });
  }

  /// Only a property can implement one of an interface of the library.
  Lines property(const MethodDef& getter, const std::string& modifiers, const std::string& name,
                 const std::string& qualifier = "") {
    Lines lines;
    append_block(lines,
                 fmt::format("{}{} {}{}", modifiers, context_.declared_as(signature_of(getter, self_).result),
                             qualifier, name.substr(std::size("get_") - 1)),
                 with_body(getter, "get"));
    return lines;
  }

  Lines print_override(const cil::MethodOverride& entry) {
    const TypePtr declarer = context_.members.resolve(entry.declaration).owner;
    const cil::Lookup<MethodDef>& found = context_.members.find(entry.body);
    if (!declarer->is_interface() || found.member == nullptr || found.declarer != self_)
      refuse("C# overrides a method of a class only by its name");
    const MethodDef& method = *found.member;
    const auto brings_it = [&](const cil::InterfaceImplementation& listed) {
      return cil::Assignability(context_.types, type_, method)
          .is_subtype(context_.types.resolve(listed.type), declarer);
    };
    if (std::none_of(type_.interfaces.begin(), type_.interfaces.end(), brings_it))
      refuse("C# implements a method explicitly only for an interface that the class lists");
    const std::string& name = module_[entry.declaration].name;
    if (is_getter(method, name) && !context_.is_own(declarer))
      return property(method, "", name, context_.name_of(declarer) + ".");
    const std::string heading =
        (method.is_static() ? "static " : "") +
        header(method, context_.name_of(declarer) + "." + context_.member_name(declarer, name));
    if (is_explicit_implementation(method))
      return with_body(method, method.is_abstract() ? "abstract " + heading : heading);

    context_.depart("C# cannot call a method that implements an interface's under another name");
    const cil::ResolvedSignature signature = signature_of(method, self_);
    const auto prefix = [](TypePtr type) { return type->kind == TypeKind::ByRef ? "ref " : ""; };
    std::vector<std::string> arguments;
    for (const TypePtr type : signature.without_this())
      arguments.push_back(prefix(type) + parameter_name(arguments.size()));
    return {fmt::format("{} => {}{}{}({});", heading, prefix(signature.result),
                        context_.method_name(self_, method), generic_parameters(method), join(arguments))};
  }

  const MethodDef* constructor_without_parameters(const cil::TypeDef& type) const {
    const auto found = std::find_if(type.methods.begin(), type.methods.end(), [&](const MethodDef& method) {
      return method.name == ".ctor" && module_[method.signature].parameters.empty();
    });
    return found == type.methods.end() ? nullptr : &*found;
  }

  size_t count_constructors() const {
    return std::count_if(type_.methods.begin(), type_.methods.end(),
                         [](const MethodDef& method) { return method.name == ".ctor"; });
  }

  /// C# makes every constructor call one of the base class, where IL need not.
  void check_base_constructors_are_idle() {
    for (TypePtr base = context_.types.base_of(self_); base != nullptr && context_.is_own(base);
         base = context_.types.base_of(base)) {
      const MethodDef* constructor = constructor_without_parameters(*base->definition.type);
      if (constructor == nullptr || !constructor->body) continue;
      const PrintedBody body = print_body(context_, *base->definition.type, *constructor);
      if (!body.lines.empty() || body.initializer.value_or("base()") != "base()")
        refuse("C# has no constructor that skips that of its base class");
    }
  }

  Lines print_constructor(const MethodDef& method) {
    if (&type_ == &module_.types.front()) refuse("cilfuzz prints no module initializer as C#");
    if (method.is_static() && has(type_.flags, cil::type_flags::kBeforeFieldInit))
      context_.depart("C# has no static constructor in a `beforefieldinit` class");
    const PrintedBody body = print_body(context_, type_, method);
    if (!method.is_static() && !body.initializer) check_base_constructors_are_idle();
    const std::string initializer = body.initializer.value_or("base()");
    Lines lines = attributes(method);
    const bool is_implied = &method == constructor_without_parameters(type_) && count_constructors() == 1 &&
                            lines.empty() && body.lines.empty() && initializer == "base()";
    if (is_implied && !self_->is_value_type()) return {};
    append_block(
        lines,
        fmt::format("{} {}({}){}", method.is_static() ? "static" : "public", context_.simple_name(type_),
                    parameter_list(context_, signature_of(method, self_).without_this()),
                    initializer == "base()" ? "" : " : " + initializer),
        body.lines);
    return lines;
  }

  /// For a derived class whose constructors call none of this one's.
  Lines default_constructor() {
    const bool is_base =
        std::any_of(module_.types.begin(), module_.types.end(), [&](const cil::TypeDef& other) {
          return other.base && context_.types.resolve(*other.base)->definition.type == &type_;
        });
    if (count_constructors() == 0 || !is_base || constructor_without_parameters(type_) != nullptr) return {};
    return {fmt::format("protected {}() {{ }}", context_.simple_name(type_))};
  }

  Context& context_;
  const cil::Module& module_;
  const cil::TypeDef& type_;
  const TypePtr self_;
};

}  // namespace

std::vector<Lines> print_members(Context& context, const cil::TypeDef& type) {
  return MemberPrinter(context, type).print();
}

std::string parameter_list(Context& context, std::span<const TypePtr> parameters) {
  std::vector<std::string> parts;
  for (const TypePtr type : parameters)
    parts.push_back(context.declared_as(type) + " " + parameter_name(parts.size()));
  return join(parts);
}

std::string constraints(Context& context, std::span<const cil::GenericParameter> parameters, TypeKind kind,
                        uint32_t first) {
  std::string text;
  for (uint32_t number = first; number < parameters.size(); ++number) {
    const cil::GenericParameter& parameter = parameters[number];
    const bool is_struct = has(parameter.flags, cil::generic_flags::kValueType);
    // The class comes first, and stands for `class`.
    std::vector<std::string> parts;
    bool has_class = false;
    for (const cil::TypeId id : parameter.constraints) {
      const TypePtr type = context.types.resolve(id);
      if (type->kind == TypeKind::Object || context.types.is_core_type(type, "System.ValueType")) continue;
      const bool is_class = type->is_reference() && !type->is_interface();
      has_class |= is_class;
      parts.insert(is_class ? parts.begin() : parts.end(), context.name_of(type));
    }
    if (is_struct || (has(parameter.flags, cil::generic_flags::kReferenceType) && !has_class))
      parts.insert(parts.begin(), is_struct ? "struct" : "class");
    if (!is_struct && has(parameter.flags, cil::generic_flags::kDefaultConstructor))
      parts.emplace_back("new()");
    if (!parts.empty())
      text += fmt::format(" where {} : {}", context.name_of(context.types.compose(kind, {}, number)),
                          join(parts));
  }
  return text;
}

}  // namespace cilfuzz::csharp
