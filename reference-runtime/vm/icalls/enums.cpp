// System.Enum: between values and the names of an enum's literal fields (II.14.3).

#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/vm/icalls/characters.hpp"
#include "reference-runtime/vm/icalls/number_format.hpp"
#include "reference-runtime/vm/icalls/number_parsing.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using View = std::u16string_view;

struct Member {
  std::u16string name;
  uint64_t bits = 0;
};

Class& underlying(Vm& vm, Class& type) {
  require(type.is_enum, ExceptionKind::Argument, "Type provided must be an Enum.");
  return without_enum(vm, type);
}

/// Without the copies of the sign that extension added.
uint64_t own_bits(const Class& type, int64_t value) {
  return static_cast<uint64_t>(value) & (UINT64_MAX >> (64 - 8 * type.size));
}

/// In order of their values, taken as unsigned.
std::vector<Member> members_of(Vm& vm, Class& type) {
  const size_t size = underlying(vm, type).size;
  std::vector<Member> members;
  for (const Field& field : type.fields) {
    if (!field.is_literal() || !field.definition->constant) continue;
    const cil::Bytes& bytes = field.definition->constant->value;
    Member member{cil::to_utf16(field.name())};
    for (size_t i = 0; i < std::min(size, bytes.size()); ++i) member.bits |= uint64_t{bytes[i]} << (8 * i);
    members.push_back(std::move(member));
  }
  std::stable_sort(members.begin(), members.end(),
                   [](const Member& a, const Member& b) { return a.bits < b.bits; });
  return members;
}

bool has_flags_attribute(const Class& type) {
  return find_attribute(type.image->module, type.definition->attributes, "System.FlagsAttribute") != nullptr;
}

std::optional<std::u16string> exact_name(const std::vector<Member>& members, uint64_t bits) {
  for (const Member& member : members) {
    if (member.bits == bits) return member.name;
  }
  return std::nullopt;
}

/// Takes the largest flags first, and lists them smallest first.
std::optional<std::u16string> flag_names(const std::vector<Member>& members, uint64_t bits) {
  std::u16string text;
  for (auto member = members.rbegin(); member != members.rend(); ++member) {
    if (member->bits == 0 || (bits & member->bits) != member->bits) continue;
    bits -= member->bits;
    text = text.empty() ? member->name : member->name + u", " + text;
  }
  return bits == 0 && !text.empty() ? std::optional(text) : std::nullopt;
}

std::u16string format_bits(Vm& vm, Class& type, int64_t value, Text format) {
  const Class& integer = underlying(vm, type);
  const auto as_number = [&](View how) {
    return format_integer(value, integer.size, is_signed(integer), how);
  };
  const std::u16string letter = format.view.empty() ? u"G" : in_upper_case(format.view);
  if (letter == u"D") return as_number({});
  if (letter == u"X") return as_number(u"X" + widen_ascii(std::to_string(2 * integer.size)));
  require(letter == u"G" || letter == u"F", ExceptionKind::Format, "An enum's format must be G, X, F or D.");
  const std::vector<Member> members = members_of(vm, type);
  std::optional<std::u16string> text = exact_name(members, own_bits(integer, value));
  if (!text && (letter == u"F" || has_flags_attribute(type)))
    text = flag_names(members, own_bits(integer, value));
  return text ? *text : as_number({});
}

ParsedInteger parse_names(const std::vector<Member>& members, View text, bool ignore_case) {
  const auto folded = [&](View name) { return ignore_case ? in_upper_case(name) : std::u16string(name); };
  uint64_t bits = 0;
  for (size_t start = 0, end = 0; end != View::npos; start = end + 1) {
    end = text.find(',', start);
    const std::u16string name = folded(without_white_space(text.substr(start, end - start)));
    const auto member =
        std::find_if(members.begin(), members.end(), [&](const Member& m) { return folded(m.name) == name; });
    if (member == members.end()) return {ParseStatus::Malformed};
    bits |= member->bits;
  }
  return {ParseStatus::Parsed, static_cast<int64_t>(bits)};
}

ParseStatus parse_bits(Vm& vm, Class& type, View text, bool ignore_case, Ref<int64_t> bits) {
  const Class& integer = underlying(vm, type);
  ParsedInteger parsed =
      parse_integer(without_white_space(text), number_styles::kLeadingSign, integer.size, is_signed(integer));
  if (parsed.status == ParseStatus::Malformed) parsed = parse_names(members_of(vm, type), text, ignore_case);
  bits.set(parsed.value);
  return parsed.status;
}

int64_t bits_of(Vm& vm, Object value) {
  const Class& type = without_enum(vm, class_of(vm, value));
  require(is_primitive(type), ExceptionKind::Argument, "The value must be an enum or an integer.");
  return read_integer(vm, type, value.address + vm.layout().object.fields);
}

Object box_bits(Vm& vm, Class& type, int64_t bits) {
  const Class& integer = underlying(vm, type);
  const GuestAddress boxed = new_object(vm, type);
  write_integer(vm, integer, boxed + vm.layout().object.fields, bits);
  return {boxed};
}

TypeOf underlying_of(Vm& vm, Class& type) { return {&underlying(vm, type)}; }

StringObject name_of(Vm& vm, Class& type, int64_t value) {
  const std::optional<std::u16string> name =
      exact_name(members_of(vm, type), own_bits(underlying(vm, type), value));
  return name ? make_string(vm, *name) : StringObject{};
}

std::vector<std::u16string> names_of(Vm& vm, Class& type) {
  std::vector<std::u16string> names;
  for (Member& member : members_of(vm, type)) names.push_back(std::move(member.name));
  return names;
}

ArrayObject values_of(Vm& vm, Class& type) {
  const std::vector<Member> members = members_of(vm, type);
  const ArrayView array(vm,
                        new_vector(vm, vm.metadata().vector_of(type), static_cast<int64_t>(members.size())));
  for (size_t i = 0; i < members.size(); ++i) {
    write_integer(vm, underlying(vm, type), array.at(i), static_cast<int64_t>(members[i].bits));
  }
  return {array.address};
}

}  // namespace

void add_enums(Table& table) {
  table.begin_class("System.Enum");
  table.add<bits_of>("BitsOf");
  table.add<box_bits>("Box");
  table.add<underlying_of>("UnderlyingOf");
  table.add<names_of>("NamesOf");
  table.add<values_of>("ValuesOf");
  table.add<name_of>("NameOf");
  table.add<format_bits>("FormatBits");
  table.add<parse_bits>("ParseBits");
}

}  // namespace cilfuzz::vm::icalls
