#include "fuzzers/triage/operations.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "fuzzers/editing/edits.hpp"
#include "fuzzers/editing/labels.hpp"
#include "fuzzers/editing/roles.hpp"
#include "fuzzers/editing/unusual_il.hpp"
#include "fuzzers/triage/library_words.hpp"
#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

using cil::Instruction;
using cil::Operation;
using cil::StackKind;
using cil::TypeKind;

struct Word {
  Operation first;
  Operation last;
  std::string_view on_integers;
  std::string_view on_floats = on_integers;
};

/// One bug seldom tells the operations of a row apart. Those in no row only move values.
constexpr Word kWords[] = {
    {Operation::Add, Operation::Add, "add", "float-add"},
    {Operation::Sub, Operation::Sub, "sub", "float-sub"},
    {Operation::Mul, Operation::Mul, "mul", "float-mul"},
    {Operation::Div, Operation::RemUn, "div", "float-div"},
    {Operation::And, Operation::Xor, "bitwise"},
    {Operation::Shl, Operation::ShrUn, "shift"},
    {Operation::Neg, Operation::Neg, "neg", "float"},
    {Operation::Not, Operation::Not, "not"},
    {Operation::AddOvf, Operation::AddOvfUn, "add.ovf"},
    {Operation::SubOvf, Operation::SubOvfUn, "sub.ovf"},
    {Operation::MulOvf, Operation::MulOvfUn, "mul.ovf"},
    {Operation::Ckfinite, Operation::Ckfinite, "ckfinite"},
    {Operation::ConvOvf, Operation::ConvOvfUn, "conv.ovf"},
    {Operation::ConvRUn, Operation::ConvRUn, "conv.r.un"},
    {Operation::Ceq, Operation::Ceq, "equal", "float-compare"},
    {Operation::Cgt, Operation::Cgt, "compare", "float-compare"},
    {Operation::CgtUn, Operation::CgtUn, "compare.un", "float-compare"},
    {Operation::Clt, Operation::Clt, "compare", "float-compare"},
    {Operation::CltUn, Operation::CltUn, "compare.un", "float-compare"},
    {Operation::Brfalse, Operation::Brtrue, "if"},
    {Operation::Beq, Operation::Beq, "equal", "float-compare"},
    {Operation::Bge, Operation::Blt, "compare", "float-compare"},
    {Operation::BneUn, Operation::BneUn, "equal", "float-compare"},
    {Operation::BgeUn, Operation::BltUn, "compare.un", "float-compare"},
    {Operation::Switch, Operation::Switch, "switch"},
    {Operation::Callvirt, Operation::Callvirt, "virtual"},
    {Operation::Calli, Operation::Calli, "calli"},
    {Operation::Jmp, Operation::Jmp, "jmp"},
    {Operation::Ldvirtftn, Operation::Ldvirtftn, "virtual"},
    {Operation::Arglist, Operation::Arglist, "arglist"},
    {Operation::Ldind, Operation::Stind, "pointer"},
    {Operation::Cpobj, Operation::Cpobj, "cpobj"},
    {Operation::Initobj, Operation::Initobj, "initobj"},
    {Operation::Cpblk, Operation::Cpblk, "cpblk"},
    {Operation::Initblk, Operation::Initblk, "initblk"},
    {Operation::Localloc, Operation::Localloc, "localloc"},
    {Operation::Sizeof, Operation::Sizeof, "sizeof"},
    {Operation::Ldfld, Operation::Stfld, "field"},
    {Operation::Ldsfld, Operation::Stsfld, "static"},
    {Operation::Ldlen, Operation::Ldlen, "ldlen"},
    {Operation::Ldelem, Operation::Stelem, "element"},
    {Operation::Box, Operation::Box, "box"},
    {Operation::Unbox, Operation::Isinst, "cast"},
    {Operation::Mkrefany, Operation::Refanytype, "typedref"},
    {Operation::Throw, Operation::Throw, "throw"},
    {Operation::Rethrow, Operation::Rethrow, "rethrow"},
    {Operation::Constrained, Operation::Constrained, "constrained"},
    {Operation::Tail, Operation::Tail, "tail"},
};

bool is_small(TypeKind kind) {
  constexpr std::array kSmall{TypeKind::Bool, TypeKind::Char, TypeKind::I1,
                              TypeKind::U1,   TypeKind::I2,   TypeKind::U2};
  return std::find(kSmall.begin(), kSmall.end(), kind) != kSmall.end();
}

/// A length that is of null, or is not used, is only a way to throw.
bool only_throws(const editing::Code& code, uint32_t at) {
  if (code[at].operation() != Operation::Ldlen) return editing::ends_hidden_throw(code, at);
  return code[at - 1].opcode() == cil::Opcode::Ldnull || code[at + 1].opcode() == cil::Opcode::Pop;
}

class Describer {
 public:
  explicit Describer(cil::Module program) : program_(std::move(program)) {}

  Operations describe() && {
    add(program_.assembly && find_attribute(program_, program_.assembly->identity.attributes,
                                            "System.Diagnostics.DebuggableAttribute") != nullptr,
        "debuggable");
    for (const cil::TypeDef& type : program_.types) add_type(type);
    for (const editing::MethodIndex index : editing::methods_with_code(program_)) add_code(index);
    // So a lane or the bits of a float are read, and a NaN kept from the output.
    if (std::any_of(words_.begin(), words_.end(), is_of_vectors) || words_.contains("Math.BitCast"))
      std::erase_if(words_,
                    [](const std::string& word) { return word == "pointer" || word == "float-compare"; });
    return {words_.begin(), words_.end()};
  }

 private:
  void add(bool applies, std::string_view word) {
    if (applies) words_.emplace(word);
  }

  void add_type(const cil::TypeDef& type) {
    constexpr size_t kManyParameters = 5;
    add((type.flags & cil::type_flags::kInterface) != 0, "interface");
    add((type.flags & cil::type_flags::kExplicitLayout) != 0, "layout");
    add(!type.generic_parameters.empty(), "generic");
    add(type.base && editing::definition_of(program_, *type.base), "subclass");
    for (const cil::FieldDef& field : type.fields) {
      add(is_small(program_[field.type].kind), "small");
      add(!field.attributes.empty(), "attribute");
    }
    for (const cil::MethodDef& method : type.methods) {
      const cil::Signature& signature = program_[method.signature];
      add(method.name == ".cctor", "cctor");
      add((method.implementation & cil::impl_flags::kSynchronized) != 0, "synchronized");
      add(abi_of(program_, method) == cil::Abi::C, "unmanaged");
      add(abi_of(program_, method) == cil::Abi::Swift, "swift");
      add(signature.generic_arity > 0, "generic");
      add(signature.parameters.size() >= kManyParameters, "arguments");
      add(is_small(program_[signature.result].kind), "small");
      for (const cil::TypeId parameter : signature.parameters)
        add(is_small(program_[parameter].kind), "small");
    }
  }

  void add_code(editing::MethodIndex index) {
    cil::MethodBody& body = *method_at(program_, index).body;
    editing::separate_labels(body);
    const editing::CodeMap map(program_, index);
    const cil::LabelPositions labels(body);
    add(!body.clauses.empty(), "try");
    for (const cil::Local& local : body.locals) add(program_[local.type].kind == TypeKind::Pinned, "pinned");
    for (uint32_t at = 0; at < map.size(); ++at) {
      const Instruction& instruction = body.code[at];
      if (instruction.is_label() || !map.is_reachable(at)) continue;
      add(instruction.holds() == Instruction::Holds::Label && labels[instruction.label()] < at, "loop");
      if (only_throws(body.code, at)) {
        words_.emplace("throw");
      } else {
        add_instruction(instruction, word_for(program_, body, map, at));
      }
    }
  }

  void add_instruction(const Instruction& instruction, std::string_view word) {
    const Operation operation = instruction.operation();
    add(!word.empty(), word);
    const bool names_type = instruction.holds() == Instruction::Holds::Type;
    add(is_small(names_type ? program_[instruction.type()].kind : instruction.info().type), "small");
    if (operation == Operation::Ldc) add_constant(instruction);
    if (operation == Operation::Call)
      add(cil::describe(program_, program_[instruction.method()].owner).ends_with("System.GC"), "gc");
  }

  /// The smallest numbers are in the repros of too many bugs to say anything, and the large ones in too few.
  void add_constant(const Instruction& instruction) {
    if (instruction.holds() != Instruction::Holds::Integer) return add(true, "float");
    const int64_t value = instruction.integer();
    if (value >= -65536 && value <= 65536)
      add(std::abs(value) > 16, kConstantMark + std::to_string(std::abs(value)));
  }

  cil::Module program_;
  std::set<std::string, std::less<>> words_;
};

}  // namespace

Operations operations_in(const cil::Module& program) { return Describer(program).describe(); }

Operations skeleton_of(const cil::Module& program) {
  std::set<std::string> stems;
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    for (const Instruction& instruction : method_at(program, index).body->code) {
      const std::string_view mnemonic = instruction.info().mnemonic;
      if (!instruction.is_label()) stems.emplace(mnemonic.substr(0, mnemonic.find('.')));
    }
  }
  return {stems.begin(), stems.end()};
}

bool is_plumbing(std::string_view word) {
  return word.starts_with(kConstantMark) || carries_value(word) ||
         contains(std::array{"add", "equal", "float", "if", "static"}, word);
}

bool is_unusual_il(std::string_view word) {
  const auto has_it = [&](const Word& row) { return row.on_floats == word; };
  return word.find('-') != std::string_view::npos && find_first(kWords, has_it) == nullptr;
}

Operations operations_with_unusual_il(const cil::Module& program) {
  std::set<std::string> words = editing::unusual_il_in(program);
  for (std::string& word : operations_in(program)) words.insert(std::move(word));
  return {words.begin(), words.end()};
}

bool may_be_brought_in(std::string_view word) {
  return is_plumbing(word) || word == kUnusedSpace ||
         contains(std::array{"conv.u8", "covariance", "float-add", "narrow", "throw"}, word);
}

std::string word_for(const cil::Module& program, const cil::MethodBody& body, const editing::CodeMap& map,
                     uint32_t at) {
  const Instruction& instruction = body.code[at];
  const Operation operation = instruction.operation();
  const StackKind operand = map.pops(at) > 0 ? map.peek(at).kind : StackKind::Unknown;
  // To compare a reference with null is only to test it.
  if (operand == StackKind::Object && operation >= Operation::Ceq && operation <= Operation::CltUn) return {};
  if (operation == Operation::Conv && is_small(instruction.info().type)) return "narrow";
  if (instruction.opcode() == cil::Opcode::ConvU8) return "conv.u8";
  const bool has_floats = operand == StackKind::Float32 || operand == StackKind::Float64;
  for (const Word& row : kWords) {
    if (row.first <= operation && operation <= row.last)
      return std::string(has_floats ? row.on_floats : row.on_integers);
  }
  return library_word(program, instruction);
}

}  // namespace cilfuzz::triage
