// The members of System.String whose work grows with the length of the text.
#include <array>
#include <cstring>

#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/vm/icalls/characters.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using View = std::u16string_view;

constexpr int32_t kRemoveEmptyEntries = 1, kTrimEntries = 2;

std::u16string repeat(char16_t c, int32_t count) {
  require(count >= 0, ExceptionKind::ArgumentOutOfRange);
  check_text_size(count);
  std::u16string text(count, c);
  return text;
}

std::u16string from_pointer(Vm& vm, Word<"char*"> characters, int32_t start, int32_t length) {
  require(start >= 0 && length >= 0 && (length == 0 || characters.address != kNull),
          ExceptionKind::ArgumentOutOfRange);
  if (length == 0) return {};
  const auto bytes =
      vm.memory().readable(characters.address + start * sizeof(char16_t), length * sizeof(char16_t));
  std::u16string text(length, 0);
  std::memcpy(text.data(), bytes.data(), bytes.size());
  return text;
}

StringObject copy(Vm& vm, View text) { return {new_string(vm, std::u16string(text))}; }

StringObject intern(Vm& vm, Text text) {
  require(!text.is_null(), ExceptionKind::ArgumentNull);
  const GuestAddress known = vm.find_interned(std::u16string(text.view));
  return {known != kNull ? known : vm.intern(text.address)};
}

StringObject find_interned(Vm& vm, View text) { return {vm.find_interned(std::u16string(text))}; }

/// As on .NET, a part that makes up the whole result is itself the result.
StringObject join(Vm& vm, View separator, std::span<const Text> parts) {
  uint64_t size = parts.empty() ? 0 : separator.size() * (parts.size() - 1);
  for (const Text& part : parts) size += part.view.size();
  check_text_size(size);
  std::u16string text;
  text.reserve(size);
  for (const Text& part : parts) {
    if (size != 0 && part.view.size() == size) return {part.address};
    if (&part != parts.data()) text += separator;
    text += part.view;
  }
  return make_string(vm, text);
}

template <class... Parts>
StringObject concat(Vm& vm, Parts... parts) {
  return join(vm, {}, std::array{parts...});
}

std::vector<Text> texts_in(Vm& vm, const ArrayView& array) {
  std::vector<Text> texts;
  for (uint64_t i = 0; i < array.length; ++i) texts.push_back(text_at(vm, array.read<GuestAddress>(i)));
  return texts;
}

StringObject join_array(Vm& vm, Text separator, ArrayView parts) {
  return join(vm, separator.view, texts_in(vm, parts));
}

void copy_characters(Vm& vm, Text text, int32_t start, ArrayView target, int32_t index, int32_t count) {
  require_within(start, count, text.view.size());
  require_within(index, count, target.bytes() / sizeof(char16_t));
  vm.memory().copy(target.at(index), text.address + vm.layout().string.characters + start * sizeof(char16_t),
                   count * sizeof(char16_t));
}

StringObject unless_unchanged(Vm& vm, Text original, const std::u16string& text) {
  return text == original.view ? StringObject{original.address} : make_string(vm, text);
}

StringObject change_case(Vm& vm, Text text, bool upper) {
  std::u16string result(text.view);
  for (char16_t& c : result) c = upper ? to_upper(c) : to_lower(c);
  return unless_unchanged(vm, text, result);
}

StringObject replace_all(Vm& vm, Text text, View from, Text to, bool ignore_case) {
  require(!from.empty(), ExceptionKind::Argument, "The value cannot be an empty string.");
  const auto folded = [&](View part) { return ignore_case ? in_upper_case(part) : std::u16string(part); };
  const std::u16string haystack = folded(text.view), needle = folded(from);
  std::u16string result;
  size_t done = 0;
  for (size_t found; (found = haystack.find(needle, done)) != View::npos; done = found + needle.size()) {
    result.append(text.view.substr(done, found - done)).append(to.view);
    check_text_size(result.size());
  }
  return unless_unchanged(vm, text, result.append(text.view.substr(done)));
}

/// The length of the first separator that the text starts with, or 0. No separators means white space.
size_t separator_length(View text, const std::vector<Text>& separators) {
  if (separators.empty()) return is_white_space(text.front()) ? 1 : 0;
  for (const Text& separator : separators) {
    if (!separator.view.empty() && text.starts_with(separator.view)) return separator.view.size();
  }
  return 0;
}

std::vector<std::u16string> split(Vm& vm, View text, ArrayView separator_array, int32_t limit,
                                  int32_t options) {
  require(limit >= 0, ExceptionKind::ArgumentOutOfRange);
  require((options & ~(kRemoveEmptyEntries | kTrimEntries)) == 0, ExceptionKind::Argument);
  const std::vector<Text> separators = texts_in(vm, separator_array);
  const auto trimmed = [&](View part) {
    return (options & kTrimEntries) != 0 ? without_white_space(part) : part;
  };
  const auto is_kept = [&](View part) {
    return (options & kRemoveEmptyEntries) == 0 || !trimmed(part).empty();
  };
  std::vector<std::u16string> parts;
  for (size_t end = 0; limit > 1 && end < text.size();) {
    const size_t length = separator_length(text.substr(end), separators);
    if (length == 0) {
      ++end;
      continue;
    }
    if (is_kept(text.substr(0, end))) {
      if (parts.size() + 1 == static_cast<size_t>(limit)) break;
      parts.emplace_back(trimmed(text.substr(0, end)));
    }
    text.remove_prefix(end + length);
    end = 0;
  }
  if (limit > 0 && is_kept(text)) parts.emplace_back(trimmed(text));
  return parts;
}

bool equal(Text a, Text b) { return a.is_null() == b.is_null() && a.view == b.view; }
bool unequal(Text a, Text b) { return !equal(a, b); }

// .NET gives the difference of the first characters that differ, and an empty string has a first character.
int32_t compare(Text a, Text b) {
  if (a.is_null() || b.is_null()) return int32_t{b.is_null()} - int32_t{a.is_null()};
  const auto first = [](View text) { return text.empty() ? 0 : text.front(); };
  if (first(a.view) != first(b.view)) return first(a.view) - first(b.view);
  const auto [left, right] = std::mismatch(a.view.begin(), a.view.end(), b.view.begin(), b.view.end());
  if (left != a.view.end() && right != b.view.end()) return *left - *right;
  return static_cast<int32_t>(a.view.size()) - static_cast<int32_t>(b.view.size());
}

// FNV-1a, scrambled because a string's hash on .NET differs from run to run.
int32_t hash(Vm& vm, View text) {
  uint64_t state = 0xCBF29CE484222325;
  for (const char16_t c : text) state = (state ^ c) * 0x100000001B3;
  return static_cast<int32_t>(scramble(vm, state));
}

int32_t find(View text, View value, int32_t start, int32_t count, bool ignore_case, bool last) {
  require_within(start, count, text.size());
  const auto search = [&](View haystack, View needle) {
    return last ? haystack.rfind(needle) : haystack.find(needle);
  };
  const View part = text.substr(start, count);
  const size_t found = ignore_case ? search(in_upper_case(part), in_upper_case(value)) : search(part, value);
  return found != View::npos ? start + static_cast<int32_t>(found) : -1;
}

int32_t find_character(View text, char16_t c, int32_t start, int32_t count) {
  return find(text, {&c, 1}, start, count, false, false);
}

Word<"uint8[]"> encode_utf8(Vm& vm, std::u16string_view text) {
  const std::string bytes = cil::to_utf8(text);
  Class& type = vm.metadata().vector_of(vm.metadata().builtin(cil::TypeKind::U1));
  const ArrayView array(vm, new_vector(vm, type, static_cast<int64_t>(bytes.size())));
  for (size_t i = 0; i < bytes.size(); ++i) vm.memory().write(array.at(i), bytes[i]);
  return {array.address};
}

std::u16string decode_utf8(ArrayView array) {
  std::string bytes(array.length, '\0');
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = array.read<char>(i);
  return cil::to_utf16(bytes);
}

}  // namespace

void add_strings(Table& table) {
  table.begin_class("System.Text.Encoding");
  table.add<encode_utf8>("ToUtf8");
  table.add<decode_utf8>("FromUtf8");
  table.begin_class("System.String");
  table.add<repeat>("Construct");
  table.add<from_pointer>("Construct");
  table.add<copy>("Copy");
  table.add<intern>("Intern");
  table.add<find_interned>("IsInterned");
  table.add<concat<Text, Text>>("Concat");
  table.add<concat<Text, Text, Text>>("Concat");
  table.add<concat<Text, Text, Text, Text>>("Concat");
  table.add<join_array>("JoinStrings");
  table.add<copy_characters>("CopyCharacters");
  table.add<change_case>("ChangeCase");
  table.add<replace_all>("ReplaceAll");
  table.add<split>("SplitAt");
  table.add<equal>("Equals");
  table.add<equal>("op_Equality");
  table.add<unequal>("op_Inequality");
  table.add<compare>("CompareOrdinal");
  table.add<hash>("Hash");
  table.add<find>("Find");
  table.add<find_character>("FindCharacter");
}

}  // namespace cilfuzz::vm::icalls
