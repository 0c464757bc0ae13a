#include "reference-runtime/cil/names.hpp"

#include <array>

#include <fmt/core.h>

namespace cilfuzz::cil {
namespace {

struct BuiltinNames {
  std::string_view keyword;
  std::string_view class_name;
};

constexpr std::array<BuiltinNames, index_of(TypeKind::TypedRef) + 1> kBuiltins{{
    {"void", "System.Void"},
    {"bool", "System.Boolean"},
    {"char", "System.Char"},
    {"int8", "System.SByte"},
    {"uint8", "System.Byte"},
    {"int16", "System.Int16"},
    {"uint16", "System.UInt16"},
    {"int32", "System.Int32"},
    {"uint32", "System.UInt32"},
    {"int64", "System.Int64"},
    {"uint64", "System.UInt64"},
    {"float32", "System.Single"},
    {"float64", "System.Double"},
    {"native int", "System.IntPtr"},
    {"native uint", "System.UIntPtr"},
    {"string", "System.String"},
    {"object", "System.Object"},
    {"typedref", "System.TypedReference"},
}};

std::string describe_list(const Module& module, const std::vector<TypeId>& types) {
  std::string text;
  for (const TypeId type : types) text += (text.empty() ? "" : ", ") + describe(module, type);
  return text;
}

}  // namespace

std::string_view builtin_keyword(TypeKind kind) { return kBuiltins.at(index_of(kind)).keyword; }

std::string_view builtin_class_name(TypeKind kind) { return kBuiltins.at(index_of(kind)).class_name; }

std::optional<TypeKind> builtin_with_class_name(std::string_view name) {
  for (size_t i = 0; i < kBuiltins.size(); ++i) {
    if (kBuiltins[i].class_name == name) return static_cast<TypeKind>(i);
  }
  return std::nullopt;
}

bool is_core_assembly(std::string_view name) {
  return name == "mscorlib" || name == "netstandard" || name == "System" || name.starts_with("System.");
}

std::string describe(const Module& module, TypeNameId name) {
  const TypeName& parts = module[name];
  return parts.enclosing ? describe(module, *parts.enclosing) + "/" + parts.name : parts.name;
}

std::string describe(const Module& module, TypeId type) {
  const Type& parts = module[type];
  const auto element = [&] { return describe(module, parts.element); };
  switch (parts.kind) {
    case TypeKind::Class:
    case TypeKind::ValueType: return describe(module, parts.name);
    case TypeKind::Pointer: return element() + "*";
    case TypeKind::ByRef: return element() + "&";
    case TypeKind::Vector: return element() + "[]";
    case TypeKind::Array:
      return fmt::format("{}[{}]", element(),
                         parts.shape.rank <= 1 ? "..." : std::string(parts.shape.rank - 1, ','));
    case TypeKind::GenericInstance:
      return fmt::format("{}<{}>", element(), describe_list(module, parts.arguments));
    case TypeKind::TypeParameter: return fmt::format("!{}", parts.number);
    case TypeKind::MethodParameter: return fmt::format("!!{}", parts.number);
    case TypeKind::FunctionPointer: {
      const Signature& signature = module[parts.signature];
      return fmt::format("method {} *({})", describe(module, signature.result),
                         describe_list(module, signature.parameters));
    }
    case TypeKind::RequiredModifier:
      return fmt::format("{} modreq({})", element(), describe(module, parts.modifier));
    case TypeKind::OptionalModifier:
      return fmt::format("{} modopt({})", element(), describe(module, parts.modifier));
    case TypeKind::Pinned: return element() + " pinned";
    default: return std::string(builtin_keyword(parts.kind));
  }
}

std::string describe(const Module& module, MethodRefId method) {
  const MethodRef& parts = module[method];
  const std::string arguments =
      parts.type_arguments.empty() ? "" : "<" + describe_list(module, parts.type_arguments) + ">";
  return fmt::format("{}::{}{}({})", describe(module, parts.owner), parts.name, arguments,
                     describe_list(module, module[parts.signature].parameters));
}

std::string describe(const Module& module, FieldRefId field) {
  return fmt::format("{}::{}", describe(module, module[field].owner), module[field].name);
}

std::string offset_name(uint32_t offset) { return fmt::format("IL_{:04x}", offset); }

}  // namespace cilfuzz::cil
