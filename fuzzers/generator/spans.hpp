// Ways of making a span, and of reaching what it covers.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// A span in a temporary.
struct View {
  VariableId variable{};
  const Type* element = nullptr;
  int length = 0;  ///< At least.
  bool is_read_only = false;
};

/// Over any kind of storage. Pushes nothing.
View new_view(Method& m, const Type& element);
/// Takes a span off the stack.
View keep_view(Method& m, const Type& element, int length, bool is_read_only);
/// Part of a view, with the stated length.
View slice_of(Method& m, const View& view, int length);

/// A method of the view's type, such as "Fill(!0)".
std::optional<cil::MethodRefId> method_of(Method& m, const View& view, std::string_view name);
void push_read_only(Method& m, const View& view);
void push_length(Method& m, const View& view);
/// Stack: address of the span, index -> address of the element.
void index_into(Method& m, const View& view);

}  // namespace cilfuzz::generator
