#include "oracles/engines/outside/listing.hpp"

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {

std::string method_name(std::string_view text) {
  std::string name;
  int depth = 0;
  for (const char letter : text) {
    // A name may itself begin with '<', as a compiler's own do.
    const bool begins_name = name.empty() || name.back() == ':' || name.back() == '/';
    if (letter == '[' || (letter == '<' && !begins_name)) {
      ++depth;
    } else if (depth > 0) {
      depth -= letter == ']' || letter == '>' ? 1 : 0;
    } else if (letter == '(' || letter == ' ') {
      break;
    } else {
      name += letter == ':' ? "::" : std::string(1, letter == '+' ? '/' : letter);
    }
  }
  return name;
}

const cil::MethodDef* find_method(const cil::Module& program, std::string_view name) {
  for (const cil::TypeDef& type : program.types) {
    const std::string owner = describe(program, type.name) + "::";
    for (const cil::MethodDef& method : type.methods) {
      if (owner + method.name == name) return &method;
    }
  }
  return nullptr;
}

void Listing::begin_method(std::string_view name) {
  const std::string own_name = method_name(name);
  is_in_method_ = find_method(program_, own_name) != nullptr;
  if (is_in_method_) text_ += (text_.empty() ? "; " : "\n; ") + own_name + "\n";
}

void Listing::add(std::string_view line) {
  const size_t last = line.find_last_not_of(" \t\r");
  if (is_in_method_ && last != std::string_view::npos) text_.append(line.substr(0, last + 1)).append("\n");
}

}  // namespace cilfuzz::engines
