#include "oracles/verdict/batch.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "oracles/verdict/method_entry.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::verdict {
namespace {

using cil::Opcode;
using cil::TypeKind;
using external::Completion;

/// Any number will do that a program is unlikely to print.
constexpr int64_t kMarker = 7'413'962'058'127'304'619;

class Prefixer final : public cil::Rewriter {
 public:
  Prefixer(const cil::Module& from, cil::Module& to, std::string prefix)
      : Rewriter(from, to), prefix_(std::move(prefix)) {}

 private:
  cil::TypeNameId map_name(cil::TypeNameId id) override {
    cil::TypeName name = from_[id];
    if (!name.assembly.empty() || name.enclosing) return Rewriter::map_name(id);
    name.name.insert(0, prefix_);
    return to_.intern(std::move(name));
  }

  std::string prefix_;
};

/// Returns the entry point.
cil::MethodRefId add_program(cil::Module& batch, const cil::Module& program, size_t number) {
  for (const cil::AssemblyName& reference : program.assembly_references) refer_to(batch, reference);
  Prefixer prefixer(program, batch, fmt::format("P{}_", number));
  const cil::MethodRef& entry = program[*program.entry_point];
  for (cil::TypeDef type : std::span(program.types).subspan(1)) {
    for (cil::MethodDef& method : type.methods) {
      if (type.name == program[entry.owner].name && method.name == entry.name &&
          method.signature == entry.signature)
        method.flags = (method.flags & ~cil::access::kMask) | cil::access::kPublic;
    }
    prefixer.apply(type);
    batch.types.push_back(std::move(type));
  }
  return prefixer(*program.entry_point);
}

void call_and_report(cil::Module& batch, std::vector<cil::Instruction>& code, cil::MethodRefId entry) {
  const cil::Signature signature = batch[batch[entry].signature];
  const cil::Instruction print{Opcode::Call, write_line(batch, TypeKind::I8)};
  if (!signature.parameters.empty())
    code.insert(code.end(), {Opcode::LdcI40, {Opcode::Newarr, cil::builtin(TypeKind::String)}});
  code.emplace_back(Opcode::Call, entry);
  if (signature.result == cil::builtin(TypeKind::Void)) code.emplace_back(Opcode::LdcI40);
  code.insert(code.end(), {Opcode::ConvI8, {Opcode::LdcI8, kMarker}, print, print});
}

void call_and_catch(cil::Module& batch, cil::MethodBody& body, cil::MethodRefId entry) {
  const cil::Label begin = body.new_label();
  const cil::Label handler = body.new_label();
  const cil::Label end = body.new_label();
  const cil::Instruction print{Opcode::Call, write_line(batch, TypeKind::I8)};
  body.place(begin);
  call_and_report(batch, body.code, entry);
  body.code.emplace_back(Opcode::LeaveS, end);
  body.place(handler);
  body.code.insert(body.code.end(), {Opcode::Pop,
                                     {Opcode::LdcI8, kMarker},
                                     print,
                                     {Opcode::LdcI8, int64_t{1}},
                                     print,
                                     {Opcode::LeaveS, end}});
  body.place(end);
  body.clauses.push_back(
      {cil::ClauseKind::Catch, begin, handler, handler, end, {}, mscorlib_class(batch, "System.Exception")});
}

}  // namespace

bool can_merge(const cil::Module& program) {
  const cil::TypeDef& globals = program.types.front();
  return program.entry_point && globals.methods.empty() && globals.fields.empty() && program.data.empty() &&
         program.resources.empty() && !program[program[program[*program.entry_point].owner].name].enclosing;
}

cil::Module merge(std::span<const cil::Module* const> programs, bool catches) {
  cil::Module batch;
  batch.name = "batch.exe";
  batch.assembly.emplace().identity.name = "batch";
  cil::MethodBody body;
  for (size_t i = 0; i < programs.size(); ++i) {
    const cil::MethodRefId entry = add_program(batch, *programs[i], i);
    catches ? call_and_catch(batch, body, entry) : call_and_report(batch, body.code, entry);
  }
  body.code.emplace_back(Opcode::Ret);
  cil::TypeDef& holder = batch.types.emplace_back();
  holder.name = batch.intern(cil::TypeName{.name = "Batch"});
  holder.base = mscorlib_class(batch, "System.Object");
  add_entry_point(batch, holder, "Main", {});
  holder.methods.back().body = std::move(body);
  return batch;
}

std::vector<Completion> split_output(std::string_view output) {
  const std::string marker = fmt::format("{}\n", kMarker);
  std::vector<Completion> completions;
  for (size_t end = 0; (end = output.find(marker)) != std::string_view::npos;) {
    const std::string_view rest = output.substr(end + marker.size());
    const size_t line_end = rest.find('\n');
    int64_t code = 0;
    if (line_end == std::string_view::npos ||
        std::from_chars(rest.data(), rest.data() + line_end, code).ec != std::errc())
      break;
    completions.push_back(
        {.number = static_cast<uint8_t>(code), .output = std::string(output.substr(0, end))});
    output = rest.substr(line_end + 1);
  }
  return completions;
}

}  // namespace cilfuzz::verdict
