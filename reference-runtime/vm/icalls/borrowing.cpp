// System.Runtime.BorrowedCall, which hands a call to RunOptions::borrow.
#include <cstring>

#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

StringObject run_borrowed(Vm& vm, std::u16string_view name, ArrayView bytes, int32_t size) {
  const std::string method = cil::to_utf8(name);
  if (!vm.options().borrow) throw Unsupported("the core library has no method " + method);
  require_within(0, size, bytes.bytes());
  const std::span<const std::byte> arguments = bytes.memory.readable(bytes.elements, size);
  const BorrowedResult result =
      vm.options().borrow(method, {reinterpret_cast<const char*>(arguments.data()), arguments.size()});
  if (!result.exception.empty()) return make_string(vm, {result.exception.begin(), result.exception.end()});
  require_within(0, static_cast<int64_t>(result.bytes.size()), bytes.bytes());
  std::memcpy(bytes.memory.writable(bytes.elements, result.bytes.size()).data(), result.bytes.data(),
              result.bytes.size());
  return {};
}

}  // namespace

void add_borrowing(Table& table) {
  table.begin_class("System.Runtime.BorrowedCall");
  table.add<run_borrowed>("Run");
}

}  // namespace cilfuzz::vm::icalls
