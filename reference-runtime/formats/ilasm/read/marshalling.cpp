#include "reference-runtime/formats/ilasm/read/marshalling.hpp"

#include "reference-runtime/formats/ilasm/blob.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

cil::Bytes read_native_type(Cursor& in);

cil::Bytes read_custom_marshaller(Cursor& in) {
  const Token& start = in.peek();
  std::vector<std::string> strings;
  in.expect("(");
  in.read_list_until(")", [&] { strings.push_back(in.read_string()); });
  // The short form leaves out the GUID and the name of the native type.
  if (strings.size() == 2) strings.insert(strings.begin(), 2, "");
  if (strings.size() != 4) in.fail(start, "a custom marshaller takes 2 or 4 strings");
  cil::Bytes blob{native_type::kCustom};
  for (const std::string& text : strings) append_counted(blob, text);
  return blob;
}

cil::Bytes read_safe_array(Cursor& in) {
  cil::Bytes blob{native_type::kSafeArray};
  if (const Keyword* element = in.accept_keyword(kVariantTypes)) append_compressed(blob, element->value);
  if (in.accept(",")) {
    blob.resize(2);
    append_counted(blob, in.read_string());
  }
  return blob;
}

cil::Bytes read_fixed(Cursor& in, uint8_t kind) {
  cil::Bytes blob{kind};
  append_compressed(blob, in.read_index(kMaxCompressed));
  if (kind == native_type::kFixedArray) append(blob, read_native_type(in));
  return blob;
}

cil::Bytes read_element(Cursor& in) {
  if (in.accept("custom")) return read_custom_marshaller(in);
  if (in.accept("safearray")) return read_safe_array(in);
  if (in.accept_phrase("fixed sysstring")) return read_fixed(in, native_type::kFixedString);
  if (in.accept_phrase("fixed array")) return read_fixed(in, native_type::kFixedArray);
  cil::Bytes blob;
  if (const Keyword* simple = in.accept_keyword(kNativeTypes)) append_compressed(blob, simple->value);
  if (in.accept_phrase("( iidparam =")) {
    append_compressed(blob, in.read_unsigned(kMaxCompressed));
    in.expect(")");
  }
  return blob;
}

/// What follows the `[` of `[]`, `[COUNT]`, `[+PARAMETER]` or `[COUNT+PARAMETER]`.
void read_array_size(Cursor& in, cil::Bytes& blob) {
  std::optional<uint32_t> count;
  if (in.at(TokenKind::Number)) count = in.read_unsigned(kMaxCompressed);
  const bool has_parameter = in.accept("+");
  if (has_parameter || count) append_compressed(blob, has_parameter ? in.read_unsigned(kMaxCompressed) : 0);
  if (count) {
    append_compressed(blob, *count);
    blob.push_back(has_parameter ? 1 : 0);
  }
  in.expect("]");
}

cil::Bytes read_native_type(Cursor& in) {
  const Cursor::Nesting nesting(in);
  cil::Bytes blob = read_element(in);
  if (in.accept("[")) {
    if (blob.empty()) blob.push_back(native_type::kUnspecified);
    blob.insert(blob.begin(), native_type::kArray);
    read_array_size(in, blob);
  }
  return blob;
}

}  // namespace

cil::Bytes accept_marshal(Cursor& in) {
  if (!in.at("marshal") || !in.accept_phrase("marshal (")) return {};
  cil::Bytes blob = in.at("{") ? in.read_bytes("{", "}") : read_native_type(in);
  if (!in.accept(")")) in.fail_expected("a native type or ')'");
  return blob;
}

}  // namespace cilfuzz::formats::ilasm
