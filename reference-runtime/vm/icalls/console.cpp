// What a program tells the world: its output, and how it ends.
#include <charconv>

#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/vm/icalls/number_format.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

std::string printed(bool value) { return value ? "True" : "False"; }
std::string printed(char16_t value) { return cil::to_utf8({&value, 1}); }
std::string printed(Text value) { return cil::to_utf8(value.view); }
std::string printed(float value) { return cil::to_utf8(format_float(value, {})); }
std::string printed(double value) { return cil::to_utf8(format_float(value, {})); }

template <class T, bool kEndsLine>
void write(Vm& vm, T value) {
  if constexpr (std::is_integral_v<T> && sizeof(T) >= sizeof(int32_t)) {
    // Generated programs print little else, so this allocates nothing.
    char text[24];
    char* end = std::to_chars(text, text + sizeof(text) - 1, value).ptr;
    if (kEndsLine) *end++ = '\n';
    vm.print(Stream::Output, {text, static_cast<size_t>(end - text)});
  } else {
    vm.print(Stream::Output, kEndsLine ? printed(value) + '\n' : printed(value));
  }
}

template <class... Types>
void add_writes(Table& table) {
  (table.add<write<Types, false>>("Write"), ...);
  (table.add<write<Types, true>>("WriteLine"), ...);
}

void end_line(Vm& vm) { vm.print(Stream::Output, "\n"); }
void write_error(Vm& vm, Text text) { vm.print(Stream::Error, printed(text)); }

void exit_program(int32_t code) { throw ProgramExit(code); }
Word<"System.Exception"> refuse(Text what) { throw Unsupported(printed(what)); }
void leave_to_platform() {}  // The interpreter marks the run.
int32_t exit_code(Vm& vm) { return vm.exit_code; }
void set_exit_code(Vm& vm, int32_t code) { vm.exit_code = code; }

}  // namespace

void add_console(Table& table) {
  table.begin_class("System.Console");
  add_writes<bool, int32_t, uint32_t, int64_t, uint64_t, float, double, Text>(table);
  table.add<write<char16_t, true>>("WriteLine");
  table.add<end_line>("WriteLine");
  table.add<write_error>("WriteError");
  table.begin_class("System.Environment");
  table.add<exit_program>("Exit");
  table.add<exit_code>("get_ExitCode");
  table.add<set_exit_code>("set_ExitCode");
  table.begin_class("System.Runtime.VirtualMachine");
  table.add<refuse>("Refuse");
  table.add<leave_to_platform>("LeaveToPlatform");
}

}  // namespace cilfuzz::vm::icalls
