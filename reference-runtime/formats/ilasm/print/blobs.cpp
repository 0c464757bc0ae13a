#include "reference-runtime/formats/ilasm/print/blobs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/formats/ilasm/blob.hpp"
#include "reference-runtime/formats/ilasm/print/references.hpp"
#include "reference-runtime/formats/ilasm/print/spelling.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

/// Never fails: it notes that the words would not be faithful, and from then on is at its end.
class BlobCursor {
 public:
  explicit BlobCursor(std::span<const uint8_t> blob) : rest_(blob) {}

  bool at_end() const { return rest_.empty(); }
  bool was_faithful() const { return faithful_ && at_end(); }
  void require(bool condition) {
    if (condition) return;
    faithful_ = false;
    rest_ = {};
  }

  std::span<const uint8_t> take(size_t count) {
    require(count <= rest_.size());
    const std::span<const uint8_t> taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  /// II.23.2
  uint32_t number() {
    const uint8_t first = at_end() ? 0 : rest_.front();
    const size_t size = first < 0x80 ? 1 : first < 0xC0 ? 2 : 4;
    uint32_t value = 0;
    for (const uint8_t byte : take(size)) value = value << 8 | byte;
    if (size == 1) return value;
    value &= size == 2 ? 0x3FFF : kMaxCompressed;
    require(first < 0xE0 && value >= (size == 2 ? 0x80 : 0x4000));
    return value;
  }

  std::string string() {
    const std::span<const uint8_t> bytes = take(number());
    require(std::all_of(bytes.begin(), bytes.end(), [](uint8_t byte) { return byte < 0x80; }));
    return {bytes.begin(), bytes.end()};
  }

  std::string word(Keywords table, uint32_t value) {
    const std::string_view phrase = phrase_for(table, value);
    require(!phrase.empty());
    return std::string(phrase);
  }

 private:
  std::span<const uint8_t> rest_;
  bool faithful_ = true;
};

std::string spell_native_array(BlobCursor& in) {
  const uint32_t element = in.number();
  const std::string prefix = element == native_type::kUnspecified ? "" : in.word(kNativeTypes, element);
  if (in.at_end()) return prefix + "[]";
  const uint32_t parameter = in.number();
  if (in.at_end()) return fmt::format("{}[+{}]", prefix, parameter);
  const uint32_t count = in.number();
  // Some writers leave out the last byte, which says whether the parameter's number means anything.
  const uint32_t has_parameter = in.at_end() ? 1 : in.number();
  in.require(has_parameter == 1 || (has_parameter == 0 && parameter == 0));
  return has_parameter == 1 ? fmt::format("{}[{}+{}]", prefix, count, parameter)
                            : fmt::format("{}[{}]", prefix, count);
}

std::string spell_fixed_array(BlobCursor& in) {
  const std::string text = fmt::format("fixed array [{}]", in.number());
  return in.at_end() ? text : text + " " + in.word(kNativeTypes, in.number());
}

std::string spell_safe_array(BlobCursor& in) {
  std::string text = "safearray";
  if (!in.at_end()) text += " " + in.word(kVariantTypes, in.number());
  return in.at_end() ? text : text + ", " + spell_string(in.string());
}

std::string spell_custom_marshaller(BlobCursor& in) {
  const std::string guid = in.string();
  const std::string native_name = in.string();
  std::string text = "custom(";
  if (!guid.empty() || !native_name.empty())
    text += spell_string(guid) + ", " + spell_string(native_name) + ", ";
  text += spell_string(in.string()) + ", ";
  return text + spell_string(in.string()) + ")";
}

std::string spell_native_type(BlobCursor& in) {
  switch (const uint32_t kind = in.number()) {
    case native_type::kArray: return spell_native_array(in);
    case native_type::kFixedArray: return spell_fixed_array(in);
    case native_type::kFixedString: return fmt::format("fixed sysstring [{}]", in.number());
    case native_type::kSafeArray: return spell_safe_array(in);
    case native_type::kCustom: return spell_custom_marshaller(in);
    default: return in.word(kNativeTypes, kind);
  }
}

/// From "Type, Assembly, Version=..." to `[Assembly]Type`, the only form that Mono's ilasm knows.
std::string spell_reflection_name(const cil::Module& module, BlobCursor& in) {
  const std::string name = in.string();
  const size_t comma = name.find(", ");
  if (comma != std::string::npos && name.find_first_of("+[") == std::string::npos) {
    const std::string assembly = name.substr(comma + 2, name.find(',', comma + 2) - (comma + 2));
    for (const cil::AssemblyName& reference : module.assembly_references) {
      if (reference.name == assembly)
        return "[" + spell_name(assembly) + "]" + spell_name(name.substr(0, comma));
    }
  }
  return "class " + spell_quoted(name);
}

/// The properties of permissions have only these types.
std::string spell_named_argument(const cil::Module& module, BlobCursor& in) {
  const uint32_t member = in.number();
  const uint32_t type = in.number();
  in.require(member == tag::kField || member == tag::kProperty);
  in.require(type == tag::kBool || type == tag::kInt32 || type == tag::kString || type == tag::kEnum);
  std::string text = member == tag::kField ? "field " : "property ";
  text += type == tag::kEnum    ? "enum " + spell_reflection_name(module, in)
          : type == tag::kBool  ? "bool"
          : type == tag::kInt32 ? "int32"
                                : "string";
  text += " " + spell_quoted(in.string());
  if (type == tag::kString) return text + " = string(" + spell_quoted(in.string()) + ")";
  const std::span<const uint8_t> value = in.take(type == tag::kBool ? 1 : 4);
  return text + spell_constant(cil::Constant{type == tag::kBool ? cil::TypeKind::Bool : cil::TypeKind::I4,
                                             {value.begin(), value.end()}});
}

std::string spell_permission(const cil::Module& module, BlobCursor& in) {
  std::string text = spell_reflection_name(module, in) + " = {";
  BlobCursor arguments(in.take(in.number()));
  uint32_t left = arguments.number();
  for (; left != 0 && !arguments.at_end(); --left) text += "\n" + spell_named_argument(module, arguments);
  in.require(left == 0 && arguments.was_faithful());
  return text + "}";
}

}  // namespace

std::string spell_marshal(const cil::Bytes& blob) {
  if (blob.empty()) return "";
  BlobCursor in(blob);
  const std::string words = spell_native_type(in);
  return fmt::format("marshal({}) ", in.was_faithful() ? words : "{" + spell_hexadecimal(blob) + "}");
}

std::string spell_security(const cil::Module& module, const cil::SecurityDeclaration& declaration) {
  std::string action(phrase_for(kSecurityActions, declaration.action));
  if (action.empty()) action = std::to_string(declaration.action);
  BlobCursor in(declaration.permission_set);
  in.require(in.number() == '.');
  const uint32_t count = in.number();
  std::vector<std::string> permissions;
  while (permissions.size() < count && !in.at_end()) permissions.push_back(spell_permission(module, in));
  if (permissions.size() != count || !in.was_faithful()) {
    return fmt::format(".permissionset {} = {}", action, spell_bytes(declaration.permission_set));
  }
  // Mono's ilasm takes a permission with no arguments only in this form.
  constexpr std::string_view kNoArguments = " = {}";
  if (count == 1 && permissions[0].ends_with(kNoArguments)) {
    return fmt::format(".permission {} {}", action,
                       permissions[0].substr(0, permissions[0].size() - kNoArguments.size()));
  }
  return fmt::format(".permissionset {} = {{{}}}", action,
                     spell_list(permissions, [](const std::string& text) { return text; }));
}

}  // namespace cilfuzz::formats::ilasm
