#include "fuzzers/triage/rewrites.hpp"

#include <functional>
#include <map>
#include <set>

#include <fmt/format.h>

#include "fuzzers/editing/labels.hpp"
#include "fuzzers/editing/roles.hpp"
#include "fuzzers/editing/unusual_il.hpp"
#include "fuzzers/triage/operations.hpp"
#include "fuzzers/triage/synonyms.hpp"
#include "reference-runtime/cil/rewriter.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

using cil::Instruction;
using cil::Opcode;
using cil::Operation;
using cil::StackKind;
using cil::TypeKind;
using editing::Code;
using editing::Span;
using Kind = Rewrite::Kind;

/// Puts the type arguments of a call in the place of the parameters in its signature.
class Instantiator final : public cil::Rewriter {
 public:
  Instantiator(cil::Module& program, const cil::MethodRef& method)
      : Rewriter(program, program),
        of_type_(program[method.owner].arguments),
        of_method_(method.type_arguments) {}

 private:
  cil::TypeId map_type(cil::TypeId id) override {
    const cil::Type& type = from_[id];
    if (type.kind == TypeKind::TypeParameter) return of_type_.at(type.number);
    return type.kind == TypeKind::MethodParameter ? of_method_.at(type.number) : Rewriter::map_type(id);
  }

  std::vector<cil::TypeId> of_type_;
  std::vector<cil::TypeId> of_method_;
};

/// Whether any method could name it: it has no type parameter, and no type of the program's own.
bool is_common(const cil::Module& program, cil::TypeId id) {
  const cil::Type& type = program[id];
  if (is_builtin(type.kind)) return true;
  const bool is_named = type.kind == TypeKind::Class || type.kind == TypeKind::ValueType ||
                        type.kind == TypeKind::GenericInstance;
  return is_named && !editing::definition_of(program, id) &&
         std::all_of(type.arguments.begin(), type.arguments.end(),
                     [&](cil::TypeId argument) { return is_common(program, argument); });
}

Code loads_of_arguments(size_t count) {
  Code code;
  for (size_t i = 0; i < count; ++i)
    code.push_back(Instruction::shortest(Opcode::Ldarg, static_cast<int32_t>(i)));
  return code;
}

/// The methods that a rewrite calls. No compiler may look into them.
class Helpers {
 public:
  explicit Helpers(cil::Module& program) : program_(program) {
    cil::TypeName name{.name = "Opaque"};
    while (program.find_type(program.intern(name)) != nullptr) name.name += '_';
    holder_ = {.name = program.intern(name),
               .flags = cil::type_flags::kPublic,
               .base = editing::core_class(program, "System.Object")};
  }

  /// code needs no ret.
  Instruction call(std::span<const StackKind> parameters, std::optional<StackKind> result, Code code) {
    cil::Signature signature{.result = result ? type_for(*result) : cil::builtin(TypeKind::Void)};
    for (const StackKind kind : parameters) signature.parameters.push_back(type_for(kind));
    return call(std::move(signature), std::move(code));
  }

  /// Does what a call of a static method does.
  Instruction forwarder(const Instruction& original) {
    const cil::Signature signature = signature_of(original);
    Code code = loads_of_arguments(signature.parameters.size());
    code.push_back(original);
    return call(signature, std::move(code));
  }

  /// Does what `ldsfld` or `stsfld` does.
  Instruction accessor(const Instruction& original) {
    const cil::TypeId type = program_[original.field()].type;
    if (original.opcode() == Opcode::Ldsfld) return call(cil::Signature{type}, {original});
    return call(cil::Signature{cil::builtin(TypeKind::Void), {type}}, {Opcode::Ldarg0, original});
  }

  /// Passes on what a call of a static method returns.
  Instruction barrier_after(const Instruction& original) {
    const cil::TypeId type = signature_of(original).result;
    return call(cil::Signature{type, {type}}, {Opcode::Ldarg0});
  }

  /// Passes on the value on top of the stack. A pointer or a struct only has a call made beside it.
  Instruction barrier(StackKind top) {
    if (!editing::is_number(top) && top != StackKind::Object) return call({}, std::nullopt, {});
    return call(std::array{top}, top, {Opcode::Ldarg0});
  }

  void add_to_program() && {
    if (!holder_.methods.empty()) program_.types.push_back(std::move(holder_));
  }

 private:
  Instruction call(cil::Signature signature, Code code) {
    const auto room = static_cast<uint16_t>(signature.parameters.size() + 8);
    const cil::SignatureId id = program_.intern(std::move(signature));
    code.emplace_back(Opcode::Ret);
    const cil::MethodDef* method = find_first(holder_.methods, [&](const cil::MethodDef& it) {
      return it.signature == id && it.body->code == code;
    });
    if (method == nullptr) {
      method = &holder_.methods.emplace_back(
          cil::MethodDef{.name = fmt::format("M{}", holder_.methods.size()),
                         .signature = id,
                         .flags = cil::access::kPublic | cil::method_flags::kStatic,
                         .implementation = cil::impl_flags::kNoInlining | cil::impl_flags::kNoOptimization,
                         .body = cil::MethodBody{.code = std::move(code)}});
      holder_.methods.back().body->max_stack = room;
    }
    return {Opcode::Call,
            program_.intern(cil::MethodRef{program_.class_type(holder_.name), method->name, id})};
  }

  cil::Signature signature_of(const Instruction& call) {
    const cil::MethodRef method = program_[call.method()];
    const cil::SignatureId id = Instantiator(program_, method)(method.signature);
    return {program_[id].result, program_[id].parameters};
  }

  static cil::TypeId type_for(StackKind kind) {
    constexpr std::array kNumbers{TypeKind::I4, TypeKind::I8, TypeKind::I, TypeKind::R4, TypeKind::R8};
    return cil::builtin(kind == StackKind::Object ? TypeKind::Object : kNumbers.at(cil::index_of(kind)));
  }

  cil::Module& program_;
  cil::TypeDef holder_;
};

/// One place at which a rewrite applies.
struct Site {
  Rewrite rewrite;
  Span span;  ///< What it replaces, which may be nothing.
  std::function<Code(Helpers&)> code;
};

Opcode conversion_to(TypeKind type) {
  const TypeKind number = type == TypeKind::Bool   ? TypeKind::U1
                          : type == TypeKind::Char ? TypeKind::U2
                                                   : type;
  const cil::OpcodeInfo* row = find_first(cil::kOpcodeTable, [&](const cil::OpcodeInfo& it) {
    return it.operation == Operation::Conv && it.type == number;
  });
  return *cil::opcode_named(row->mnemonic);
}

/// Finds the sites in one method, whose labels are separated.
class SiteFinder {
 public:
  /// With only, it finds those of that rewrite alone.
  SiteFinder(const cil::Module& program, editing::MethodIndex index, const Rewrite* only)
      : program_(program), body_(*method_at(program, index).body), map_(program, index), only_(only) {
    if (only == nullptr || only->kind == Kind::Convert) {
      for (const editing::UnusualOperand& operand : unusual_operands(program, index, map_)) convert(operand);
    }
    for (uint32_t at = 0; at < map_.size(); ++at) {
      if (!body_.code[at].is_label() && map_.is_reachable(at)) visit(at);
    }
  }

  std::vector<Site> sites;

 private:
  bool wants(Kind kind, std::string_view subject) const {
    return only_ == nullptr || (only_->kind == kind && only_->subject == subject);
  }

  void add(Kind kind, std::string_view subject, Span span, std::function<Code(Helpers&)> code) {
    if (wants(kind, subject)) sites.push_back({{kind, std::string(subject)}, span, std::move(code)});
  }

  Operation operation_at(uint32_t at) const { return body_.code[at].operation(); }

  /// The instruction that pushed an operand; or the last to, if several paths do.
  std::optional<uint32_t> producer_of(uint32_t user, uint32_t below_top) const {
    const uint32_t slot = map_.depth(user) - 1 - below_top;
    for (uint32_t at = user; at-- > 0;) {
      if (!body_.code[at].is_label() && map_.is_reachable(at) && map_.depth(at) - map_.pops(at) <= slot)
        return at;
    }
    return std::nullopt;
  }

  /// Where an operand is on top of the stack, on every path.
  std::optional<uint32_t> gap_after(uint32_t user, uint32_t below_top) const {
    const std::optional<uint32_t> producer = producer_of(user, below_top);
    if (!producer) return std::nullopt;
    // Runtimes recognise these together with what follows.
    if (contains(std::array{Operation::Ldftn, Operation::Ldvirtftn, Operation::Ldlen, Operation::Ldtoken,
                            Operation::Dup},
                 operation_at(*producer)))
      return std::nullopt;
    uint32_t gap = *producer + 1;
    while (body_.code[gap].is_label()) ++gap;
    return map_.is_open(gap) && map_.depth(gap) == map_.depth(user) - below_top ? std::optional(gap)
                                                                                : std::nullopt;
  }

  void convert(const editing::UnusualOperand& operand) {
    const std::optional<uint32_t> gap = gap_after(operand.at, operand.below_top);
    if (!gap || !operand.conversion) return;
    add(Kind::Convert, operand.name, {*gap, *gap},
        [type = *operand.conversion](Helpers&) { return Code{conversion_to(type)}; });
  }

  void put_barrier(Kind kind, std::string_view word, std::optional<uint32_t> gap, bool has_value = true) {
    if (!gap || !map_.is_open(*gap)) return;
    const StackKind top = has_value ? map_.peek(*gap).kind : StackKind::Unknown;
    add(kind, word, {*gap, *gap}, [top](Helpers& helpers) { return Code{helpers.barrier(top)}; });
  }

  void visit(uint32_t at) {
    const Instruction& instruction = body_.code[at];
    if (operation_at(at) == Operation::Tail)
      add(Kind::Replace, instruction.info().mnemonic, {at, at + 1}, [](Helpers&) { return Code{}; });
    // It is there to drop extra precision, and to pass the value on the stack does that too.
    if (instruction.opcode() == Opcode::ConvR8 && map_.peek(at).kind == StackKind::Float64)
      put_barrier(Kind::Replace, instruction.info().mnemonic, at + 1);
    const std::string word = word_for(program_, body_, map_, at);
    if (word.empty() || family_of(operation_at(at)) == cil::Family::Prefix) return;

    for (uint32_t operand = 0; wants(Kind::HideConstant, word) && operand < map_.pops(at); ++operand) {
      const std::optional<uint32_t> producer = producer_of(at, operand);
      if (producer && is_constant(*producer)) hide(*producer, word, gap_after(at, operand));
    }
    if (!wants(Kind::Outline, word) && !wants(Kind::Replace, name_for_replacing(instruction))) return;
    if (is_movable_call(at)) {
      return add(Kind::Outline, word, {at, at + 1},
                 [instruction](Helpers& helpers) { return Code{helpers.forwarder(instruction)}; });
    }
    if (is_movable_access(at)) {
      return add(Kind::Outline, word, {at, at + 1},
                 [instruction](Helpers& helpers) { return Code{helpers.accessor(instruction)}; });
    }
    if (outline(at, word)) return;
    surround(at, word);
    if (instruction.opcode() == Opcode::Sub) add_negation(at);
  }

  /// For a subtraction that cannot move into a call, such as one from a pointer.
  void add_negation(uint32_t at) {
    const StackKind kind = map_.peek(at).kind;
    if (!map_.is_open(at + 1)) return;
    const bool stays = kind == map_.peek(at + 1).kind && editing::is_number(kind);
    const bool has_two_pointers = !editing::is_number(kind);
    add(Kind::Replace, body_.code[at].info().mnemonic, {at, at + 1}, [=](Helpers& helpers) {
      const StackKind operand = stays ? kind : StackKind::NativeInt;
      Code code{helpers.call(std::array{operand}, operand, {Opcode::Ldarg0, Opcode::Neg}), Opcode::Add};
      if (!stays) code.emplace(code.begin(), Opcode::ConvI);
      if (has_two_pointers) code.emplace_back(Opcode::ConvI);
      return code;
    });
  }

  /// Of a library's static method, which means the same in any method.
  bool is_movable_call(uint32_t at) const {
    if (editing::library_operation(program_, body_.code[at]).empty()) return false;
    if (at > 0 && (family_of(operation_at(at - 1)) == cil::Family::Prefix ||
                   operation_at(at - 1) == Operation::Ldtoken))
      return false;
    const cil::MethodRef& method = program_[body_.code[at].method()];
    const cil::Signature& signature = program_[method.signature];
    return !signature.has_this && signature.convention == cil::CallingConvention::Default &&
           is_common(program_, method.owner) &&
           std::all_of(method.type_arguments.begin(), method.type_arguments.end(),
                       [&](cil::TypeId argument) { return is_common(program_, argument); });
  }

  /// To a static field, which any method could name and use.
  bool is_movable_access(uint32_t at) const {
    const Instruction& instruction = body_.code[at];
    if (instruction.opcode() != Opcode::Ldsfld && instruction.opcode() != Opcode::Stsfld) return false;
    if (at > 0 && family_of(operation_at(at - 1)) == cil::Family::Prefix) return false;
    const cil::FieldRef& field = program_[instruction.field()];
    const std::optional owner = editing::definition_of(program_, field.owner);
    if (!owner || !program_[field.owner].arguments.empty() || !is_common(program_, field.type)) return false;
    const auto is_open_to_all = [&](const cil::FieldDef& it) {
      return it.name == field.name && (it.flags & cil::access::kMask) == cil::access::kPublic &&
             (it.flags & cil::field_flags::kInitOnly) == 0;
    };
    return find_first(program_.types[*owner].fields, is_open_to_all) != nullptr;
  }

  /// A vector is one if a library makes it from constants.
  bool is_constant(uint32_t producer) const {
    if (!is_movable_call(producer))
      return operation_at(operation_at(producer) == Operation::Conv ? producer - 1 : producer) ==
             Operation::Ldc;
    for (uint32_t operand = 0; operand < map_.pops(producer); ++operand) {
      const std::optional<uint32_t> source = producer_of(producer, operand);
      if (!source || !is_constant(*source)) return false;
    }
    return true;
  }

  void hide(uint32_t producer, std::string_view word, std::optional<uint32_t> gap) {
    if (!gap || !is_movable_call(producer)) return put_barrier(Kind::HideConstant, word, gap);
    add(Kind::HideConstant, word, {*gap, *gap},
        [call = body_.code[producer]](Helpers& helpers) { return Code{helpers.barrier_after(call)}; });
  }

  /// Returns false unless the instruction is arithmetic on numbers.
  bool outline(uint32_t at, std::string_view word) {
    const Instruction& instruction = body_.code[at];
    if (family_of(operation_at(at)) != cil::Family::Arithmetic) return false;
    // These two round once between them.
    const bool is_pair =
        operation_at(at) == Operation::ConvRUn && body_.code[at + 1].opcode() == Opcode::ConvR4;
    const Span span{at, at + (is_pair ? 2 : 1)};
    std::vector<StackKind> operands;
    for (uint32_t i = map_.pops(at); i-- > 0;) operands.push_back(map_.peek(at, i).kind);
    Code same = loads_of_arguments(operands.size());
    if (!std::all_of(operands.begin(), operands.end(), editing::is_number) || !map_.is_open(span.end) ||
        (at > 0 && operation_at(at - 1) == Operation::Ldlen))
      return false;
    same.insert(same.end(), body_.code.begin() + span.begin, body_.code.begin() + span.end);

    const auto calling = [&](Code code) {
      return [operands, result = map_.peek(span.end).kind, code = std::move(code)](Helpers& helpers) {
        return Code{helpers.call(operands, result, code)};
      };
    };
    add(Kind::Outline, word, span, calling(std::move(same)));
    if (Code other = synonym_of(instruction, operands); !other.empty())
      add(Kind::Replace, name_for_replacing(instruction), span, calling(std::move(other)));
    return true;
  }

  void surround(uint32_t at, std::string_view word) {
    for (uint32_t operand = 0; operand < map_.pops(at); ++operand)
      put_barrier(Kind::Outline, word, gap_after(at, operand));
    if (map_.pops(at) == 0) put_barrier(Kind::Outline, word, at, false);

    const cil::Flow flow = body_.code[at].info().flow;
    if ((flow != cil::Flow::Next && flow != cil::Flow::Call) || operation_at(at) == Operation::Ldvirtftn)
      return;
    const bool is_length = operation_at(at) == Operation::Ldlen && operation_at(at + 1) == Operation::Conv;
    const uint32_t after = at + (is_length ? 2 : 1);
    if (map_.is_open(after))
      put_barrier(Kind::Outline, word, after, map_.depth(after) > map_.depth(at) - map_.pops(at));
  }

  const cil::Module& program_;
  const cil::MethodBody& body_;
  const editing::CodeMap map_;
  const Rewrite* only_;
};

/// For a reader who does not know the words of signatures. The others are mnemonics and methods.
std::string phrase_for(std::string_view word) {
  using Phrase = std::pair<std::string_view, std::string_view>;
  constexpr Phrase kPhrases[] = {{"bitwise", "the bitwise operation"},
                                 {"cast", "the cast"},
                                 {"compare", "the comparison"},
                                 {"compare.un", "the unsigned comparison"},
                                 {"element", "the access to the array"},
                                 {"equal", "the test for equality"},
                                 {"field", "the access to the field"},
                                 {"float", "the negation"},
                                 {"float-add", "the addition"},
                                 {"float-compare", "the comparison"},
                                 {"float-div", "the division"},
                                 {"float-mul", "the multiplication"},
                                 {"float-sub", "the subtraction"},
                                 {"if", "the branch"},
                                 {"narrow", "the narrowing conversion"},
                                 {"pointer", "the access through the pointer"},
                                 {"shift", "the shift"},
                                 {"static", "the access to the static field"},
                                 {"typedref", "the typed reference"},
                                 {"virtual", "the virtual call"}};
  const Phrase* row = find_first(kPhrases, [&](const Phrase& it) { return it.first == word; });
  return std::string(row != nullptr ? row->second : word);
}

size_t apply_at_sites(const Rewrite& rewrite, cil::Module& program, editing::MethodIndex index,
                      Helpers& helpers) {
  cil::MethodBody& body = *method_at(program, index).body;
  editing::separate_labels(body);
  // What goes into a gap comes before what replaces the instruction there.
  std::map<std::pair<uint32_t, uint32_t>, Code> changes;
  for (const Site& site : SiteFinder(program, index, &rewrite).sites)
    changes.emplace(std::pair(site.span.begin, site.span.end), site.code(helpers));

  Code code;
  auto next = body.code.begin();
  for (const auto& [span, replacement] : changes) {
    code.insert(code.end(), next, body.code.begin() + span.first);
    editing::append(code, replacement);
    next = body.code.begin() + span.second;
  }
  code.insert(code.end(), next, body.code.end());
  body.code = std::move(code);
  return changes.size();
}

}  // namespace

size_t remove_handlers(cil::MethodBody& body) {
  const cil::LabelPositions labels(body);
  std::vector<bool> goes(body.code.size());
  const size_t removed = std::erase_if(body.clauses, [&](const cil::ExceptionClause& clause) {
    if (clause.kind == cil::ClauseKind::Finally) return false;
    const cil::Label first =
        clause.kind == cil::ClauseKind::Filter ? clause.filter_begin : clause.handler_begin;
    std::fill(goes.begin() + labels[first], goes.begin() + labels[clause.handler_end], true);
    return true;
  });
  Code kept;
  for (size_t at = 0; at < goes.size(); ++at) {
    if (!goes[at] || body.code[at].is_label()) kept.push_back(body.code[at]);
  }
  body.code = std::move(kept);
  return removed;
}

bool Rewrite::is_telling() const {
  return kind == Kind::Convert || kind == Kind::Replace || (is_narrow() && !is_plumbing(subject));
}

std::string_view name_of(Kind kind) {
  switch (kind) {
    case Kind::Convert: return "convert";
    case Kind::Replace: return "replace";
    case Kind::HideConstant: return "hide-constant";
    case Kind::Outline: return "outline";
    case Kind::NoOptimization: return "no-optimization";
    case Kind::NoHandlers: break;
  }
  return "no-handlers";
}

std::string describe(const Rewrite& rewrite) {
  const std::string operation = phrase_for(rewrite.subject);
  switch (rewrite.kind) {
    case Kind::Convert: return fmt::format("writing out the implicit conversion ({})", rewrite.subject);
    case Kind::Replace: return fmt::format("doing without {}", rewrite.subject);
    case Kind::HideConstant: return fmt::format("making the constant operand of {} opaque", operation);
    case Kind::Outline: return fmt::format("putting {} behind a call that is not inlined", operation);
    case Kind::NoOptimization: return "marking the method nooptimization";
    case Kind::NoHandlers: break;
  }
  return "removing a handler that never runs";
}

std::vector<Rewrite> rewrites_for(const cil::Module& program) {
  cil::Module separated = program;
  std::set<Rewrite> rewrites{{Kind::NoOptimization}};
  for (const editing::MethodIndex index : editing::methods_with_code(separated)) {
    cil::MethodBody& body = *method_at(separated, index).body;
    editing::separate_labels(body);
    for (const Site& site : SiteFinder(separated, index, nullptr).sites) rewrites.insert(site.rewrite);
    if (remove_handlers(body) > 0) rewrites.insert({Kind::NoHandlers});
  }
  return {rewrites.begin(), rewrites.end()};
}

void drop_implied(std::vector<Rewrite>& cures, const cil::Module& program) {
  cil::Module separated = program;
  std::set<Rewrite> implied;
  for (const editing::MethodIndex index : editing::methods_with_code(separated)) {
    cil::MethodBody& body = *method_at(separated, index).body;
    editing::separate_labels(body);
    const editing::CodeMap map(separated, index);
    for (uint32_t at = 0; at < map.size(); ++at) {
      if (!body.code[at].is_label() && map.is_reachable(at) &&
          contains(cures, Rewrite{Kind::Outline, word_for(separated, body, map, at)}))
        implied.insert({Kind::Replace, std::string(name_for_replacing(body.code[at]))});
    }
  }
  std::erase_if(cures, [&](const Rewrite& cure) { return implied.contains(cure); });
}

size_t apply(const Rewrite& rewrite, cil::Module& program) {
  Helpers helpers(program);
  size_t places = 0;
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    cil::MethodDef& method = method_at(program, index);
    if (rewrite.kind == Kind::NoOptimization) {
      method.implementation |= cil::impl_flags::kNoOptimization;
      ++places;
    } else {
      places += rewrite.kind == Kind::NoHandlers ? remove_handlers(*method.body)
                                                 : apply_at_sites(rewrite, program, index, helpers);
    }
  }
  std::move(helpers).add_to_program();
  return places;
}

}  // namespace cilfuzz::triage
