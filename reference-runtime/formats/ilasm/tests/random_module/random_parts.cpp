#include "reference-runtime/formats/ilasm/tests/random_module/random_parts.hpp"

#include <algorithm>
#include <bit>

namespace cilfuzz::formats::testing {

using cil::Instruction;
using cil::OperandKind;
using cil::TypeId;
using cil::TypeKind;

RandomParts::RandomParts(cil::Module& module, uint64_t seed)
    : module_(module), engine_(seed), unused_words_{"value",   "add",     "class",  "int32",   "method",
                                                    "at",      "to",      "il",     "init",    "ldc.i4.1",
                                                    "tail",    "true",    "pinned", "handler", "on",
                                                    "marshal", "flags",   "nan",    "AB",      "A_0",
                                                    "A_1",     "IL_0000", "x"} {
  named_types = {
      core_class("System.Exception"),
      module.value_type(module.intern(cil::TypeName{.assembly = "mscorlib", .name = "System.Guid"}))};
  const cil::TypeNameId outer = module[core_class("System.Environment")].name;
  named_types.push_back(
      module.value_type(module.intern(cil::TypeName{.name = "SpecialFolder", .enclosing = outer})));
}

uint32_t RandomParts::some_of(std::initializer_list<uint32_t> bits) {
  uint32_t flags = 0;
  for (const uint32_t bit : bits) flags |= one_in(4) ? bit : 0;
  return flags;
}

std::string RandomParts::name() {
  if (one_in(8) && !unused_words_.empty()) {
    std::swap(unused_words_[below(unused_words_.size())], unused_words_.back());
    std::string word = std::move(unused_words_.back());
    unused_words_.pop_back();
    return word;
  }
  const char* awkward = pick({"<>c__", "a b", "it's", "say\"", "back\\slash", "größe", "名前", "7up", "a-b",
                              "$x", "A.B.C", "System.value.X", "tab\t", "#if", "//"});
  return (one_in(3) ? awkward : "Name") + std::to_string(names_made_++);
}

cil::Bytes RandomParts::bytes(size_t count) {
  cil::Bytes result(count);
  for (uint8_t& byte : result) byte = static_cast<uint8_t>(engine_());
  return result;
}

std::u16string RandomParts::text() {
  const std::u16string_view alphabet =
      one_in(2) ? u"ab 01\"'\\/*\t\n\r?" : std::u16string_view(u"a\0\x1\x7Fé名\xD83D\xDE00", 8);
  const std::vector<char16_t> units = several(20, [&] { return alphabet[below(alphabet.size())]; });
  return {units.begin(), units.end()};
}

uint64_t RandomParts::integer() {
  if (one_in(2)) return engine_();
  const uint64_t power = uint64_t{1} << pick({0, 7, 8, 15, 16, 31, 32, 63});
  return pick({power, power - 1, 0 - power});
}

uint64_t RandomParts::float_bits(TypeKind kind) {
  if (one_in(2)) return engine_();
  if (kind == TypeKind::R4) {
    // The last is the one float whose shortest decimal changes when it is rounded by way of a float64.
    return pick({0x0U, 0x80000000U, 0x1U, 0x3F800000U, 0x7F7FFFFFU, 0x7F800000U, 0xFF800000U, 0x7FC00123U,
                 0x7F800001U, 0x15AE43FDU});
  }
  return pick<uint64_t>({0x0, 0x8000000000000000, 0x1, 0x4059000000000000, 0x7FEFFFFFFFFFFFFF,
                         0x7FF0000000000000, 0xFFF8000000000000, 0x7FF0000000000001, 0x43E0000000000000});
}

cil::Constant RandomParts::constant() {
  if (one_in(12)) return {TypeKind::Class, cil::Bytes(4)};
  cil::Constant result{.kind = TypeKind::String};
  const auto append = [&](uint64_t value, size_t size) {
    for (size_t i = 0; i < size; ++i) result.value.push_back(static_cast<uint8_t>(value >> (8 * i)));
  };
  if (one_in(6)) {
    for (const char16_t unit : text()) append(unit, 2);
    return result;
  }
  constexpr std::array<size_t, 12> kSizesFromBool{1, 2, 1, 1, 2, 2, 4, 4, 8, 8, 4, 8};
  const size_t index = below(kSizesFromBool.size());
  result.kind = static_cast<TypeKind>(index_of(TypeKind::Bool) + index);
  append(result.kind == TypeKind::Bool ? below(2)
         : result.kind >= TypeKind::R4 ? float_bits(result.kind)
                                       : integer(),
         kSizesFromBool[index]);
  return result;
}

cil::Bytes RandomParts::marshal() {
  if (!one_in(6)) return {};
  return pick<cil::Bytes>({{0x14},
                           {0x25},
                           {0x04},
                           {0x28},
                           {0x17, 0x81, 0x00},
                           {0x1E, 3},
                           {0x1E, 3, 0x07},
                           {0x1D, 8},
                           {0x2A, 0x50},
                           {0x2A, 0x07, 1},
                           {0x2A, 0x07, 0, 5, 0},
                           {0x2A, 0x07, 1, 5, 1},
                           {0x2C, 0, 0, 1, 'M', 2, 'c', 'k'},
                           {0x2E}});
}

cil::CustomAttributes RandomParts::attributes() {
  if (!one_in(4)) return {};
  return several(2, [&] {
    const cil::Signature constructor{.result = builtin(TypeKind::Void), .has_this = true};
    return cil::CustomAttribute{
        module_.intern(
            cil::MethodRef{.owner = core_class(pick({"System.FlagsAttribute", "System.ObsoleteAttribute"})),
                           .name = ".ctor",
                           .signature = module_.intern(constructor)}),
        bytes(below(40))};
  });
}

std::vector<cil::SecurityDeclaration> RandomParts::security() {
  if (!one_in(8)) return {};
  return {{.action = static_cast<uint16_t>(2 + below(6)), .permission_set = {'.', 1, 1, 'P', 1, 0}}};
}

TypeId RandomParts::core_class(const char* name) {
  return module_.class_type(module_.intern(cil::TypeName{.assembly = "mscorlib", .name = name}));
}

TypeId RandomParts::simple_type() {
  if (type_arity != 0 && one_in(4)) return module_.type_parameter(below(type_arity));
  if (method_arity != 0 && one_in(4)) return module_.method_parameter(below(method_arity));
  if (one_in(3)) return pick(named_types);
  return builtin(static_cast<TypeKind>(1 + below(index_of(TypeKind::Object))));
}

cil::ArrayShape RandomParts::shape() {
  cil::ArrayShape result{.rank = 1 + below(3)};
  result.lower_bounds = several(result.rank, [&] { return pick({0, 0, 1, -5, 1000}); });
  result.sizes = several(result.lower_bounds.size(), [&] { return 1 + below(200); });
  return result;
}

TypeId RandomParts::generic_instance(unsigned depth) {
  if (one_in(2)) return module_.instance_of(core_class("System.Func`2"), {type(depth), type(depth)});
  const cil::TypeNameId nullable = module_[core_class("System.Nullable`1")].name;
  return module_.instance_of(module_.value_type(nullable), {type(depth)});
}

TypeId RandomParts::type(unsigned depth) {
  if (depth == 0 || !one_in(3)) return simple_type();
  switch (below(6)) {
    case 0: return module_.vector_of(type(depth - 1));
    case 1: return module_.pointer_to(type(depth - 1));
    case 2: return generic_instance(depth - 1);
    case 3: return module_.function_pointer(module_.intern(signature(depth - 1)));
    case 4: {
      const TypeId element = type(depth - 1);
      return module_.array_of(element, shape());
    }
    default: {
      const TypeKind kind = pick({TypeKind::RequiredModifier, TypeKind::OptionalModifier});
      return module_.modified(type(depth - 1), kind, core_class("System.Runtime.CompilerServices.IsConst"));
    }
  }
}

TypeId RandomParts::type_token() { return one_in(2) ? pick(named_types) : type(); }

cil::Signature RandomParts::signature(unsigned depth) {
  return {.result = one_in(3) ? builtin(TypeKind::Void) : type(depth),
          .parameters = several(3, [&] { return one_in(6) ? module_.byref_to(type(depth)) : type(depth); }),
          .has_this = one_in(2)};
}

cil::MethodRefId RandomParts::method_ref() {
  cil::MethodRef method;
  if (!methods.empty() && one_in(2)) {
    method = module_[pick(methods)];
  } else {
    cil::Signature callee = signature();
    if (one_in(5)) {
      callee.convention = cil::CallingConvention::VarArg;
      if (!callee.parameters.empty()) callee.sentinel = below(callee.parameters.size());
    } else if (one_in(5)) {
      callee.generic_arity = 1 + below(2);
    }
    method = {.owner = one_in(3) ? generic_instance(1) : core_class("System.Console"),
              .name = name(),
              .signature = module_.intern(callee)};
  }
  for (uint32_t i = 0; i < module_[method.signature].generic_arity; ++i)
    method.type_arguments.push_back(type());
  return module_.intern(std::move(method));
}

cil::FieldRefId RandomParts::field_ref() {
  if (!fields.empty() && one_in(2)) return pick(fields);
  return module_.intern(cil::FieldRef{.owner = one_in(2) ? generic_instance(1) : core_class("System.Console"),
                                      .name = name(),
                                      .type = type()});
}

Instruction RandomParts::instruction(cil::MethodBody& body, const std::vector<cil::Label>& labels,
                                     size_t arguments) {
  const auto opcode = static_cast<cil::Opcode>(below(cil::kOpcodeCount));
  switch (info(opcode).operand) {
    case OperandKind::None: return opcode;
    case OperandKind::Int8: return {opcode, static_cast<int8_t>(integer())};
    case OperandKind::UInt8: return {opcode, pick({1, 2, 4})};
    case OperandKind::Int32: return {opcode, static_cast<int32_t>(integer())};
    case OperandKind::Int64: return {opcode, static_cast<int64_t>(integer())};
    case OperandKind::Float32:
      return Instruction::load_float32(std::bit_cast<float>(static_cast<uint32_t>(float_bits(TypeKind::R4))));
    case OperandKind::Float64:
      return Instruction::load_float64(std::bit_cast<double>(float_bits(TypeKind::R8)));
    case OperandKind::ShortArgument:
    case OperandKind::Argument: return {opcode, below(arguments + 1)};
    case OperandKind::ShortLocal:
    case OperandKind::Local: return {opcode, below(body.locals.size() + 1)};
    case OperandKind::ShortTarget:
    case OperandKind::Target: return {opcode, pick(labels)};
    case OperandKind::Switch:
      return {opcode, body.add_switch_table(several(4, [&] { return pick(labels); }))};
    case OperandKind::String: return {opcode, module_.intern(text())};
    case OperandKind::Type: return {opcode, type_token()};
    case OperandKind::Field: return {opcode, field_ref()};
    case OperandKind::Method: {
      const cil::MethodRefId method = method_ref();
      const bool needs_this = opcode == cil::Opcode::Newobj || opcode == cil::Opcode::Callvirt;
      return {needs_this && !module_[module_[method].signature].has_this ? cil::Opcode::Call : opcode,
              method};
    }
    case OperandKind::Signature: {
      cil::Signature callee = signature();
      callee.convention = static_cast<cil::CallingConvention>(below(6));
      return {opcode, module_.intern(std::move(callee))};
    }
    case OperandKind::Token: break;
  }
  if (one_in(3)) return {opcode, method_ref()};
  return one_in(2) ? Instruction(opcode, field_ref()) : Instruction(opcode, type_token());
}

/// Adds nested statements, inner ones first, over the code between the first and the last of `labels`.
void RandomParts::add_clauses(cil::MethodBody& body, std::span<const cil::Label> labels) {
  if (labels.size() < 4 || one_in(4)) return;
  labels = labels.subspan(below(labels.size() - 3));
  const auto take_block = [&](size_t spare) {
    const std::span<const cil::Label> block = labels.first(2 + below(labels.size() - 1 - spare));
    labels = labels.subspan(block.size() - 1);
    add_clauses(body, block);
    return block;
  };
  const std::span<const cil::Label> guarded = take_block(2);
  do {
    cil::ExceptionClause clause{.kind = static_cast<cil::ClauseKind>(below(4)),
                                .try_begin = guarded.front(),
                                .try_end = guarded.back()};
    if (clause.kind == cil::ClauseKind::Catch)
      clause.catch_type = one_in(4) ? generic_instance(0) : pick(named_types);
    if (clause.kind == cil::ClauseKind::Filter) clause.filter_begin = take_block(1).front();
    const std::span<const cil::Label> handler = take_block(0);
    clause.handler_begin = handler.front();
    clause.handler_end = handler.back();
    body.clauses.push_back(clause);
  } while (labels.size() >= 3 && one_in(2));
  add_clauses(body, labels);
}

cil::MethodBody RandomParts::body(const cil::MethodDef& method, size_t length) {
  cil::MethodBody result;
  result.locals = several(5, [&] {
    return cil::Local{one_in(8) ? module_.pinned(module_.byref_to(type())) : type(), one_in(2)   ? name()
                                                                                     : one_in(4) ? "same"
                                                                                                 : ""};
  });
  result.max_stack = one_in(2) ? 8 : static_cast<uint16_t>(9 + below(100));
  result.init_locals = !one_in(3);
  std::vector<cil::Label> labels(length + 1);
  for (cil::Label& label : labels) label = result.new_label();
  const std::vector<cil::Label> targets(labels.begin(), labels.end() - 1);
  for (const cil::Label label : targets) {
    result.place(label);
    result.code.push_back(instruction(result, targets, module_[method.signature].parameters.size()));
  }
  result.place(labels.back());
  // With no locals the flag matters only to `localloc`, and a format may add a local to keep it.
  if (result.locals.empty()) result.init_locals = false;
  add_clauses(result, labels);

  // Tables that no compiler writes.
  if (result.clauses.empty() || !one_in(3)) return result;
  cil::ExceptionClause& clause = result.clauses[below(result.clauses.size())];
  if (one_in(2)) {
    std::swap(clause, result.clauses.front());
  } else {
    clause.try_begin = labels[below(index_of(clause.try_end))];
  }
  return result;
}

}  // namespace cilfuzz::formats::testing
