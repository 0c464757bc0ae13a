#include "reference-runtime/vm/inspection/lookup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

/// "Pool`1<string, int32>" as "Pool`1" and its two arguments. A compiler's own names, such as "<Main>c__0"
/// and
/// "<Module>", have brackets too, but never after something else and at the very end.
struct GenericName {
  std::string_view name;
  std::vector<std::string_view> arguments;

  explicit GenericName(std::string_view text) : name(text) {
    if (!text.ends_with('>')) return;
    std::vector<std::string_view> found;
    size_t end = text.size() - 1;
    int depth = 0;
    for (size_t at = end; at-- > 1;) {
      const char c = text[at];
      if (depth == 0 && (c == ',' || c == '<')) {
        found.insert(found.begin(), text.substr(at + 1, end - at - 1));
        end = at;
        if (c == ',') continue;
        name = text.substr(0, at);
        arguments = std::move(found);
        return;
      }
      depth += (c == '>' || c == ']' ? 1 : 0) - (c == '<' || c == '[' ? 1 : 0);
    }
  }
};

std::string without_arities(std::string name) {
  for (size_t tick = name.find('`'); tick != std::string::npos; tick = name.find('`', tick)) {
    name.erase(tick, name.find_first_not_of("0123456789", tick + 1) - tick);
  }
  return name;
}

/// Whether `wanted` is the end of a full name, with nesting written in the manner of ILAsm, reflection or C#.
bool abbreviates(std::string wanted, std::string full) {
  if (wanted.find('`') == std::string::npos) full = without_arities(std::move(full));
  const auto is_separator = [](char c) { return c == '/' || c == '+'; };
  std::replace_if(wanted.begin(), wanted.end(), is_separator, '.');
  std::replace_if(full.begin(), full.end(), is_separator, '.');
  return full == wanted || full.ends_with("." + wanted);
}

Class* find_definition(MetadataCache& metadata, Image& image, const GenericName& wanted) {
  std::vector<size_t> matches;
  std::vector<std::string> names;
  for (size_t i = 0; i < image.module.types.size(); ++i) {
    const cil::TypeDef& type = image.module.types[i];
    std::string name = cil::describe(image.module, type.name);
    if (!wanted.arguments.empty() && wanted.arguments.size() != type.generic_parameters.size()) continue;
    if (name == wanted.name) return &metadata.defined_class(image, i);
    if (!abbreviates(std::string(wanted.name), name)) continue;
    matches.push_back(i);
    names.push_back(std::move(name));
  }
  if (matches.size() > 1)
    throw BadInput(fmt::format("'{}' could be {}", wanted.name, fmt::join(names, " or ")));
  return matches.empty() ? nullptr : &metadata.defined_class(image, matches[0]);
}

std::vector<Class*> classes_named(MetadataCache& metadata, Image& program, const GenericName& generic) {
  std::vector<Class*> classes;
  classes.reserve(generic.arguments.size());
  for (const std::string_view name : generic.arguments)
    classes.push_back(&class_named(metadata, program, name));
  return classes;
}

}  // namespace

Class& class_named(MetadataCache& metadata, Image& program, std::string_view name) {
  name = trimmed(name);
  const auto element = [&](size_t end) -> Class& {
    return class_named(metadata, program, name.substr(0, end));
  };
  if (name.ends_with('*')) return metadata.pointer_to(element(name.size() - 1));
  if (name.ends_with('&')) return metadata.byref_to(element(name.size() - 1));
  if (const size_t open = name.rfind('['); name.ends_with(']') && open != std::string_view::npos) {
    if (name.ends_with("[]")) return metadata.vector_of(element(open));
    return metadata.array_of(element(open), 1 + std::count(name.begin() + open, name.end(), ','));
  }
  for (size_t i = 0; cil::is_builtin(static_cast<TypeKind>(i)); ++i) {
    if (cil::builtin_keyword(static_cast<TypeKind>(i)) == name)
      return metadata.builtin(static_cast<TypeKind>(i));
  }

  const GenericName generic(name);
  Class* found = find_definition(metadata, program, generic);
  if (found == nullptr) found = find_definition(metadata, metadata.core_image(), generic);
  if (found == nullptr) throw BadInput(fmt::format("there is no class '{}'", name));
  if (generic.arguments.empty()) return *found;
  return metadata.instantiate(*found, classes_named(metadata, program, generic));
}

std::vector<Method*> methods_named(MetadataCache& metadata, Image& program, std::string_view name) {
  const size_t colons = name.rfind("::");
  const bool is_global = colons == std::string_view::npos;
  Class& owner =
      is_global ? metadata.defined_class(program, 0) : class_named(metadata, program, name.substr(0, colons));
  const GenericName wanted(is_global ? name : name.substr(colons + 2));
  const std::vector<Class*> arguments = classes_named(metadata, program, wanted);

  std::vector<Method*> methods;
  const auto failure = failure_of([&] {
    for (Method& method : metadata.initialize(owner).methods) {
      if (method.name != wanted.name) continue;
      if (arguments.empty()) {
        methods.push_back(&method);
      } else if (arguments.size() == method.generic_arity()) {
        methods.push_back(&metadata.instantiate(method, arguments));
      }
    }
  });
  if (failure) throw BadInput(failure->message);
  if (methods.empty()) {
    throw BadInput(fmt::format("there is no method '{}'{}", name, is_global ? "; write Type::Name" : ""));
  }
  return methods;
}

}  // namespace cilfuzz::vm
