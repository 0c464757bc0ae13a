#include "reference-runtime/vm/icalls/table.hpp"

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::vm {
namespace icalls {

Table::Table() {
  for (const auto add_subject :
       {add_array_copy, add_arrays, add_borrowing, add_characters, add_classes, add_collector, add_console,
        add_decimal, add_enums, add_math, add_number_format, add_number_parsing, add_objects, add_strings,
        add_types, add_vectors}) {
    add_subject(*this);
  }
}

void Table::insert(std::string_view method, NameOfType result, std::initializer_list<NameOfType> parameters,
                   decltype(InternalCall::function) function) {
  std::string list;
  for (const NameOfType parameter : parameters) list += (list.empty() ? "" : ",") + parameter();
  const auto [position, is_new] =
      entries_.try_emplace(class_name_ + "::" + std::string(method) + "(" + list + ")");
  ensure(is_new, "an internal call is listed once");
  position->second = {{position->first, function}, result()};
}

const Table& internal_calls() {
  static const Table table;
  return table;
}

}  // namespace icalls

const InternalCall* find_internal_call(std::string_view name) {
  const icalls::Table::Entries& entries = icalls::internal_calls().entries();
  const auto found = entries.find(name);
  return found != entries.end() ? &found->second.call : nullptr;
}

}  // namespace cilfuzz::vm
