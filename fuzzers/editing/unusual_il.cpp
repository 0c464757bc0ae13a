#include "fuzzers/editing/unusual_il.hpp"

#include <algorithm>
#include <map>

#include "fuzzers/editing/edits.hpp"
#include "fuzzers/editing/labels.hpp"

namespace cilfuzz::editing {
namespace {

using cil::Instruction;
using cil::Operation;
using cil::StackKind;
using cil::TypeId;
using cil::TypeKind;

/// What an int32 on the stack can be.
struct Range {
  int64_t least = INT32_MIN;
  int64_t most = INT32_MAX;

  bool holds(Range other) const { return least <= other.least && other.most <= most; }
  Range with(Range other) const { return {std::min(least, other.least), std::max(most, other.most)}; }
};

Range range_of(TypeKind type) {
  switch (type) {
    case TypeKind::I1: return {INT8_MIN, INT8_MAX};
    case TypeKind::Bool:
    case TypeKind::U1: return {0, UINT8_MAX};
    case TypeKind::I2: return {INT16_MIN, INT16_MAX};
    case TypeKind::Char:
    case TypeKind::U2: return {0, UINT16_MAX};
    default: return {};
  }
}

bool is_float(StackKind kind) { return kind == StackKind::Float32 || kind == StackKind::Float64; }

bool is_reference(TypeKind type) {
  return type == TypeKind::String || type == TypeKind::Object || type == TypeKind::Class ||
         type == TypeKind::Vector || type == TypeKind::Array;
}

/// One pass over a method will do, since the stack is empty where a loop begins (III.1.7.5).
class MethodScan {
 public:
  MethodScan(const cil::Module& program, MethodIndex index, const CodeMap& map)
      : program_(program), method_(method_at(program, index)), map_(map) {}

  std::vector<UnusualOperand> run() && {
    bool falls_through = true;
    for (const Instruction& instruction : method_.body->code) {
      if (instruction.is_label()) {
        if (falls_through) join(instruction.label());
        falls_through = falls_through || joins_.contains(instruction.label());
        stack_ = joins_[instruction.label()];
      } else if (map_.is_reachable(at_)) {
        step(instruction);
        falls_through = instruction.operation() != Operation::Br;
      }
      ++at_;
    }
    return std::move(found_);
  }

 private:
  void step(const Instruction& instruction) {
    stack_.resize(map_.depth(at_));
    note_operands(instruction);
    note_stores(instruction);
    const Range result = result_of(instruction);
    stack_.resize(stack_.size() - map_.pops(at_));
    if (instruction.holds() == Instruction::Holds::Label) join(instruction.label());
    if (instruction.holds() == Instruction::Holds::Switch) {
      for (const cil::Label target : method_.body->targets(instruction.switch_table())) join(target);
    }
    // If it pushes less than this, the next step drops the rest.
    stack_.insert(stack_.end(), instruction.operation() == Operation::Dup ? 2 : 1, result);
  }

  void join(cil::Label label) {
    std::vector<Range>& known = joins_.try_emplace(label, stack_).first->second;
    for (size_t i = 0; i < std::min(known.size(), stack_.size()); ++i) known[i] = known[i].with(stack_[i]);
  }

  StackKind kind(uint32_t below_top) const { return map_.peek(at_, below_top).kind; }
  Range range(uint32_t below_top) const { return stack_[stack_.size() - 1 - below_top]; }

  /// Through type arguments and enums.
  TypeKind kind_of(TypeId declared, TypeId owner = {}, std::span<const TypeId> method_arguments = {}) const {
    const cil::Type& type = program_[program_.unmodified(declared)];
    const std::vector<TypeId>& arguments = program_[owner].arguments;
    if (type.kind == TypeKind::TypeParameter && type.number < arguments.size())
      return kind_of(arguments[type.number]);
    if (type.kind == TypeKind::MethodParameter && type.number < method_arguments.size())
      return kind_of(method_arguments[type.number]);
    const std::optional<uint32_t> definition =
        is_builtin(type.kind) ? std::nullopt : definition_of(program_, declared);
    if (!definition) return type.kind;
    const std::vector<cil::FieldDef>& fields = program_.types[*definition].fields;
    return !fields.empty() && fields.front().name == "value__" ? program_[fields.front().type].kind
                                                               : type.kind;
  }

  /// The type of what it loads or stores.
  TypeKind named_type(const Instruction& instruction) const {
    if (const std::optional<Variable> variable = Variable::used_by(instruction))
      return kind_of(type_of(program_, method_, *variable).value_or(TypeId{}));
    if (instruction.holds() == Instruction::Holds::Field) {
      const cil::FieldRef& field = program_[instruction.field()];
      return kind_of(field.type, field.owner);
    }
    return instruction.holds() == Instruction::Holds::Type ? kind_of(instruction.type())
                                                           : instruction.info().type;
  }

  cil::MethodRef callee(const Instruction& call) const {
    return call.operation() == Operation::Calli ? cil::MethodRef{.signature = call.signature()}
                                                : program_[call.method()];
  }

  Range result_of(const Instruction& instruction) const {
    const Operation operation = instruction.operation();
    if (operation == Operation::Dup) return range(0);
    if (operation == Operation::Ldc) return {instruction.integer(), instruction.integer()};
    if (operation >= Operation::Ceq && operation <= Operation::CltUn) return {0, 1};
    if (operation == Operation::And && (range(0).least >= 0 || range(1).least >= 0))
      return {0, std::min(range(0).least >= 0 ? range(0).most : INT32_MAX,
                          range(1).least >= 0 ? range(1).most : INT32_MAX)};
    if (operation < Operation::Call || operation > Operation::Calli) {
      const TypeKind type = named_type(instruction);
      return type == TypeKind::Bool ? Range{0, 1} : range_of(type);
    }
    const cil::MethodRef method = callee(instruction);
    return range_of(kind_of(program_[method.signature].result, method.owner, method.type_arguments));
  }

  void note(bool applies, std::string_view name, uint32_t below_top = 0,
            std::optional<TypeKind> conversion = {}) {
    if (applies) found_.push_back({std::string(name), at_, below_top, conversion});
  }

  void note_operands(const Instruction& instruction) {
    const Operation operation = instruction.operation();
    if (operation >= Operation::Add && operation <= Operation::BltUn && map_.pops(at_) == 2) {
      const auto [low, high] = std::minmax({kind(0), kind(1)});
      const uint32_t narrower = kind(0) == low ? 0 : 1;
      note(!is_shift(operation) && low == StackKind::Int32 && high == StackKind::NativeInt, "mixed-integers",
           narrower, TypeKind::I);
      note(low == StackKind::Float32 && high == StackKind::Float64, "mixed-floats", narrower, TypeKind::R8);
      note(is_shift(operation) && kind(0) == StackKind::NativeInt, "native-shift-counts", 0, TypeKind::I4);
    }
    if (operation >= Operation::Conv && operation <= Operation::ConvRUn) {
      const TypeKind target = instruction.info().type;
      note(operation == Operation::ConvOvf && is_float(kind(0)), "checked-floats");
      note(operation == Operation::ConvOvfUn && is_float(kind(0)), "checked-floats-un");
      note(operation == Operation::ConvOvf && kind(0) == StackKind::Int32 &&
               (target == TypeKind::U8 || target == TypeKind::U),
           "checked-widening", 0, TypeKind::I8);
      note(operation == Operation::ConvRUn && kind(0) == StackKind::NativeInt, "native-uint-to-float", 0,
           TypeKind::U8);
      note(operation == Operation::Conv && is_float(kind(0)) &&
               (target == TypeKind::I || target == TypeKind::U),
           "float-to-native-int", 0, target == TypeKind::I ? TypeKind::I8 : TypeKind::U8);
    }
    if (operation >= Operation::Ldelem && operation <= Operation::Stelem) {
      const uint32_t index = operation == Operation::Stelem ? 1 : 0;
      note(kind(index) == StackKind::NativeInt, "native-indices", index);
      // These two check the element's type, for which a runtime has a helper each.
      const bool has_check = operation != Operation::Ldelem && is_reference(named_type(instruction));
      note(kind(index) == StackKind::NativeInt && has_check,
           operation == Operation::Stelem ? "reference-stores" : "reference-addresses", index);
    }
    note(at_ > 0 && method_.body->code[at_ - 1].operation() == Operation::Ldlen &&
             operation != Operation::Pop && (operation < Operation::Conv || operation > Operation::ConvOvfUn),
         "native-lengths");
    note(operation == Operation::Switch && kind(0) == StackKind::NativeInt, "native-switch");
  }

  /// The implicit conversions of III.1.6.
  void note_conversion(uint32_t below_top, TypeKind type, const std::string& where,
                       bool may_truncate = true) {
    const StackKind from = kind(below_top);
    const std::optional<StackKind> to = is_builtin(type) ? numeric_kind(cil::builtin(type)) : std::nullopt;
    if (!to) return;
    note(may_truncate && from == StackKind::Int32 && !range_of(type).holds(range(below_top)),
         "truncating-" + where, below_top, type);
    note(from == StackKind::Int32 && to == StackKind::NativeInt, "widening-" + where, below_top, TypeKind::I);
    note(from == StackKind::NativeInt && to == StackKind::Int32, "narrowing-" + where, below_top, type);
    note(is_float(from) && from != to, "mixed-floats", below_top, type);
  }

  void note_stores(const Instruction& instruction) {
    switch (instruction.operation()) {
      case Operation::Stloc:
      case Operation::Starg:
      case Operation::Stfld:
      case Operation::Stsfld: return note_conversion(0, named_type(instruction), "stores");
      case Operation::Stind: return note_conversion(0, named_type(instruction), "stores", false);
      case Operation::Stelem: return note_conversion(0, named_type(instruction), "elements", false);
      case Operation::Box: return note_conversion(0, named_type(instruction), "boxes");
      case Operation::Ret:
        if (map_.pops(at_) > 0) note_conversion(0, kind_of(program_[method_.signature].result), "returns");
        return;
      case Operation::Call:
      case Operation::Callvirt:
      case Operation::Calli:
      case Operation::Newobj: return note_arguments(instruction);
      default: return;
    }
  }

  void note_arguments(const Instruction& call) {
    const cil::MethodRef method = callee(call);
    const std::vector<TypeId>& parameters = program_[method.signature].parameters;
    note(program_[method.owner].kind == TypeKind::Array && method.name == "Set", "grid-stores");
    uint32_t below_top = call.operation() == Operation::Calli ? 1 : 0;
    for (auto parameter = parameters.rbegin(); parameter != parameters.rend(); ++parameter)
      note_conversion(below_top++, kind_of(*parameter, method.owner, method.type_arguments), "arguments");
  }

  const cil::Module& program_;
  const cil::MethodDef& method_;
  const CodeMap& map_;
  std::vector<UnusualOperand> found_;
  uint32_t at_ = 0;
  std::vector<Range> stack_;
  std::map<cil::Label, std::vector<Range>> joins_;
};

}  // namespace

std::vector<UnusualOperand> unusual_operands(const cil::Module& program, MethodIndex method,
                                             const CodeMap& map) {
  return MethodScan(program, method, map).run();
}

std::set<std::string> unusual_il_in(const cil::Module& program) {
  cil::Module separated = program;
  std::set<std::string> names;
  for (const MethodIndex index : methods_with_code(separated)) {
    separate_labels(*method_at(separated, index).body);
    for (UnusualOperand& operand : unusual_operands(separated, index, CodeMap(separated, index)))
      names.insert(std::move(operand.name));
  }
  return names;
}

}  // namespace cilfuzz::editing
