// Every number takes seven bits to a byte. A struct is its members in order, and a list is its length and its
// elements. A reference is written in full after a zero where it is first used, and after that by its number
// among those of its kind, counting from one.
#include "reference-runtime/cil/serialization.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <tuple>
#include <type_traits>
#include <utility>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cil {
namespace {

using Holds = Instruction::Holds;

template <class T, class... Others>
concept OneOf = (std::same_as<std::remove_const_t<T>, Others> || ...);

template <class T>
concept Reference = OneOf<T, TypeNameId, TypeId, SignatureId, MethodRefId, FieldRefId, StringId>;

template <class T>
concept Number = (std::is_integral_v<T> || std::is_enum_v<T>)&&!Reference<T>;

template <class T>
concept List = requires(T list) {
  list.resize(0);
};

/// A table for each kind of reference.
template <template <class> class Table>
using ByKind = std::tuple<Table<TypeNameId>, Table<TypeId>, Table<SignatureId>, Table<MethodRefId>,
                          Table<FieldRefId>, Table<StringId>>;

// A structured binding names every member, so this stops compiling when a struct gains one.
#define MEMBERS(Struct, ...)                \
  auto members(OneOf<Struct> auto& whole) { \
    auto& [__VA_ARGS__] = whole;            \
    return std::tie(__VA_ARGS__);           \
  }
MEMBERS(TypeName, assembly, name, enclosing)
MEMBERS(ArrayShape, rank, sizes, lower_bounds)
MEMBERS(Signature, result, parameters, has_this, explicit_this, convention, generic_arity, sentinel)
MEMBERS(MethodRef, owner, name, signature, type_arguments)
MEMBERS(FieldRef, owner, name, type)
MEMBERS(Local, type, name)
MEMBERS(ExceptionClause, kind, try_begin, try_end, handler_begin, handler_end, filter_begin, catch_type)
MEMBERS(MethodBody, code, locals, clauses, switch_tables, label_count, max_stack, init_locals)
MEMBERS(CustomAttribute, constructor, value)
MEMBERS(Constant, kind, value)
MEMBERS(SecurityDeclaration, action, permission_set)
MEMBERS(GenericParameter, name, flags, constraints, attributes)
MEMBERS(FieldDef, name, type, flags, offset, constant, data, marshal, attributes)
MEMBERS(ParameterDef, name, flags, constant, marshal, attributes)
MEMBERS(PInvoke, library, entry_point, flags)
MEMBERS(MethodDef, name, signature, flags, implementation, parameters, result, generic_parameters, body,
        pinvoke, security, attributes)
MEMBERS(Accessor, kind, method)
MEMBERS(PropertyDef, name, signature, flags, constant, accessors, attributes)
MEMBERS(EventDef, name, type, flags, accessors, attributes)
MEMBERS(InterfaceImplementation, type, attributes)
MEMBERS(MethodOverride, declaration, body)
MEMBERS(TypeDef, name, flags, base, interfaces, generic_parameters, fields, methods, overrides, properties,
        events, packing, size, security, attributes)
MEMBERS(AssemblyName, name, version, culture, public_key, flags, hash, attributes)
MEMBERS(AssemblyDef, identity, hash_algorithm, security)
MEMBERS(ExportedType, name, flags)
MEMBERS(Resource, name, flags, content)
MEMBERS(DataBlock, label, bytes)
#undef MEMBERS

auto members(OneOf<Module> auto& module) {
  return std::tie(module.name, module.assembly, module.assembly_references, module.module_references,
                  module.types, module.data, module.exported_types, module.resources, module.entry_point,
                  module.attributes);
}

auto& members(OneOf<std::array<uint16_t, 4>> auto& version) { return version; }

/// Where a kind has no use for a name or a signature, that member refers to nothing.
void transfer_type(auto& archive, OneOf<Type> auto& type) {
  auto& [kind, name, element, modifier, number, signature, arguments, shape] = type;
  archive(kind);
  if (is_builtin(kind)) return;
  if (kind == TypeKind::Class || kind == TypeKind::ValueType) return archive(name);
  if (kind == TypeKind::FunctionPointer) return archive(signature);
  archive.each(std::tie(element, modifier, number, arguments, shape));
}

/// Calls `visit(Label&)` for each use of a label, which a mark is not.
void for_each_use(MethodBody& body, const auto& visit) {
  for (Instruction& instruction : body.code) {
    if (instruction.holds() != Holds::Label || instruction.is_label()) continue;
    Label target = instruction.label();
    visit(target);
    instruction = {instruction.opcode(), target};
  }
  for (std::vector<Label>& table : body.switch_tables) std::for_each(table.begin(), table.end(), visit);
  for (ExceptionClause& clause : body.clauses) {
    for (Label* label : {&clause.try_begin, &clause.try_end, &clause.handler_begin, &clause.handler_end})
      visit(*label);
    if (clause.kind == ClauseKind::Filter) visit(clause.filter_begin);
  }
}

/// With one label at each place that something refers to. Labels and switch tables are numbered as they are
/// used.
MethodBody canonical(const MethodBody& body) {
  MethodBody result{.locals = body.locals,
                    .clauses = body.clauses,
                    .max_stack = body.max_stack,
                    .init_locals = body.init_locals};
  for (ExceptionClause& clause : result.clauses) {
    if (clause.kind != ClauseKind::Filter) clause.filter_begin = {};
    if (clause.kind != ClauseKind::Catch) clause.catch_type = {};
  }

  // A place is an index among the instructions. Labels that were never placed share one beyond the end.
  const size_t end = body.instruction_count();
  std::vector<size_t> places(body.label_count, end + 1);
  result.code.reserve(end);
  for (const Instruction& element : body.code) {
    if (element.is_label()) {
      places.at(index_of(element.label())) = result.code.size();
    } else if (element.holds() == Holds::Switch) {
      result.code.emplace_back(element.opcode(),
                               result.add_switch_table(body.switch_tables[index_of(element.switch_table())]));
    } else {
      result.code.push_back(element);
    }
  }

  std::vector<std::optional<Label>> labels(end + 2);
  for_each_use(result, [&](Label& label) {
    std::optional<Label>& shared = labels[places.at(index_of(label))];
    if (!shared) shared = result.new_label();
    label = *shared;
  });
  const std::vector<Instruction> instructions = std::exchange(result.code, {});
  result.code.reserve(end + result.label_count);
  for (size_t place = 0; place <= end; ++place) {
    if (labels[place]) result.place(*labels[place]);
    if (place < end) result.code.push_back(instructions[place]);
  }
  return result;
}

class Writer {
 public:
  explicit Writer(const Module& module) : module_(module) {}

  std::string write() && {
    each(members(module_));
    return std::move(bytes_);
  }

  void each(const auto& values) {
    std::apply([this](const auto&... value) { ((*this)(value), ...); }, values);
  }

  template <class T>
  void operator()(const T& value) {
    if constexpr (Number<T>) {
      number(static_cast<uint64_t>(value));
    } else if constexpr (Reference<T>) {
      reference(value);
    } else if constexpr (List<T>) {
      number(value.size());
      for (const auto& element : value) (*this)(element);
    } else {
      each(members(value));
    }
  }

  template <class T>
  void operator()(const std::optional<T>& value) {
    (*this)(value.has_value());
    if (value) (*this)(*value);
  }

  void operator()(const std::string& text) {
    number(text.size());
    bytes_ += text;
  }

  void operator()(const Type& type) { transfer_type(*this, type); }

  void operator()(const MethodBody& body) {
    const MethodBody plain = canonical(body);
    each(members(plain));
  }

  void operator()(const Instruction& instruction) {
    (*this)(instruction.opcode());
    (*this)(instruction.holds());
    switch (instruction.holds()) {
      case Holds::Nothing: return;
      case Holds::Integer:
      case Holds::Float32:
      case Holds::Float64:
      case Holds::Label:
      case Holds::Switch: return number(instruction.bits());
      case Holds::String: return reference(instruction.string());
      case Holds::Type: return reference(instruction.type());
      case Holds::Method: return reference(instruction.method());
      case Holds::Field: return reference(instruction.field());
      case Holds::Signature: return reference(instruction.signature());
    }
  }

 private:
  template <class Id>
  struct Written {
    std::vector<uint32_t> numbers;  ///< By id. Zero for one that is not written yet.
    uint32_t count = 0;
  };

  void number(uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes_ += static_cast<char>(value | 0x80);
    bytes_ += static_cast<char>(value);
  }

  template <class Id>
  void reference(Id id) {
    auto& [numbers, count] = std::get<Written<Id>>(written_);
    if (numbers.size() <= index_of(id)) numbers.resize(index_of(id) + 1);
    number(numbers[index_of(id)]);
    if (numbers[index_of(id)] != 0) return;
    (*this)(module_[id]);
    numbers[index_of(id)] = ++count;
  }

  const Module& module_;
  ByKind<Written> written_;
  std::string bytes_;
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  Module read() && {
    each(members(module_));
    return std::move(module_);
  }

  void each(auto&& values) {
    std::apply([this](auto&... value) { ((*this)(value), ...); }, values);
  }

  template <class T>
  void operator()(T& value) {
    if constexpr (Number<T>) {
      value = static_cast<T>(number());
    } else if constexpr (Reference<T>) {
      value = reference<T>();
    } else if constexpr (List<T>) {
      value.resize(number());
      for (auto& element : value) (*this)(element);
    } else {
      each(members(value));
    }
  }

  template <class T>
  void operator()(std::optional<T>& value) {
    if (number() != 0) (*this)(value.emplace());
  }

  void operator()(std::string& text) { text = take(number()); }

  void operator()(Type& type) { transfer_type(*this, type); }

  void operator()(std::vector<Instruction>& code) {
    const size_t count = number();
    code.reserve(count);
    while (code.size() < count) code.push_back(instruction());
  }

 private:
  template <class Id>
  using Ids = std::vector<Id>;

  std::string_view take(size_t size) {
    ensure(size <= rest_.size(), "a serialized module is complete");
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return bytes;
  }

  uint64_t number() {
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
      const auto byte = static_cast<uint8_t>(take(1).front());
      value |= uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
  }

  template <class Id>
  Id reference() {
    Ids<Id>& ids = std::get<Ids<Id>>(ids_);
    if (const size_t known = number(); known != 0) return ids.at(known - 1);
    std::remove_cvref_t<decltype(module_[Id{}])> value;
    (*this)(value);
    return ids.emplace_back(module_.intern(std::move(value)));
  }

  Instruction instruction() {
    const auto opcode = static_cast<Opcode>(number());
    switch (static_cast<Holds>(number())) {
      case Holds::Nothing: return opcode;
      case Holds::Integer: return {opcode, static_cast<int64_t>(number())};
      case Holds::Float32:
        return Instruction::load_float32(std::bit_cast<float>(static_cast<uint32_t>(number())));
      case Holds::Float64: return Instruction::load_float64(std::bit_cast<double>(number()));
      case Holds::Label: return {opcode, static_cast<Label>(number())};
      case Holds::Switch: return {opcode, static_cast<SwitchId>(number())};
      case Holds::String: return {opcode, reference<StringId>()};
      case Holds::Type: return {opcode, reference<TypeId>()};
      case Holds::Method: return {opcode, reference<MethodRefId>()};
      case Holds::Field: return {opcode, reference<FieldRefId>()};
      case Holds::Signature: return {opcode, reference<SignatureId>()};
    }
    fail_invariant("a serialized operand is of a known kind");
  }

  std::string_view rest_;
  Module module_;
  ByKind<Ids> ids_;
};

}  // namespace

std::string serialize(const Module& module) { return Writer(module).write(); }

Module deserialize(std::string_view bytes) { return Reader(bytes).read(); }

}  // namespace cilfuzz::cil
