// A store into an array that is held as an array of a base type, which has to check what it is given
// (ECMA-335 III.4.27). It is made for every kind of array, of element and of store.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

class CovariantStore {
 public:
  CovariantStore(Method& m, const Type& base, const Type& derived)
      : m_(m),
        rank_(m.sometimes(Feature::CovariantGrids, 45) ? m.random.between(2, 3) : 1),
        holds_arrays_(m.random.percent(30)),
        base_(base),
        derived_(derived),
        element_(element_for(base)),
        array_(m.add_temporary(m.types.opaque(container_of(element_)))) {}

  void emit() {
    const bool may_mismatch = m_.risk(kArrayTypeMismatch);
    // A pointer would allow stores of any base (III.4.9), so to take one throws unless the types are the
    // same.
    const bool takes_address = m_.sometimes(Feature::Pointers, 25);
    const auto create = [&](const Type& held) { create_array(element_for(held)); };
    const Type& usual = takes_address && !may_mismatch ? base_ : derived_;
    if (m_.sometimes(Feature::Branches, 30)) {
      choose(
          m_, [&](Label other) { branch_one_in(m_, 2, other); }, [&] { create(usual); },
          [&] { create(base_); });
    } else {
      create(usual);
    }
    if (m_.sometimes(Feature::Casts, 50)) m_.observer.conceal(m_.code, container_of(element_));
    m_.store(array_);

    open();
    if (takes_address) access("Address", Opcode::Ldelema, m_.module.byref_to(element_), {});
    push_element(may_mismatch && m_.random.percent(70) ? base_ : derived_);
    takes_address ? m_.code.emit(Opcode::StindRef)
                  : access("Set", Opcode::Stelem, cil::builtin(TypeKind::Void), {element_});
    open();
    if (rank_ == 1 && m_.sometimes(Feature::Pointers, 40)) {
      m_.code.emit(Opcode::Readonly);
      access("Address", Opcode::Ldelema, m_.module.byref_to(element_), {});
      m_.code.emit(Opcode::LdindRef);
    } else {
      access("Get", Opcode::Ldelem, element_, {});
    }
    is_not_null(m_, Kind::Int32);
    consume(m_, m_.types.number(TypeKind::I4));
  }

 private:
  cil::TypeId element_for(const Type& type) { return holds_arrays_ ? m_.types.array_of(type).id : type.id; }

  cil::TypeId container_of(cil::TypeId element) {
    const auto rank = static_cast<uint32_t>(rank_);
    return rank == 1 ? m_.module.vector_of(element)
                     : m_.module.array_of(element, {.rank = rank, .lower_bounds = std::vector(rank, 0)});
  }

  cil::MethodRefId grid_method(cil::TypeId element, const char* name, cil::TypeId result,
                               std::vector<cil::TypeId> parameters) {
    parameters.insert(parameters.begin(), static_cast<size_t>(rank_), cil::builtin(TypeKind::I4));
    return m_.library.method(container_of(element), name, {result, std::move(parameters), true});
  }

  void create_array(cil::TypeId element) {
    for (int dimension = 0; dimension < rank_; ++dimension) m_.code.int32(2);
    rank_ == 1 ? m_.code.emit({Opcode::Newarr, element})
               : m_.call(grid_method(element, ".ctor", cil::builtin(TypeKind::Void), {}), Opcode::Newobj);
  }

  void open() {
    m_.load(array_);
    for (int dimension = 0; dimension < rank_; ++dimension) m_.code.int32(1);
  }

  void access(const char* method, Opcode opcode, cil::TypeId result, std::vector<cil::TypeId> more) {
    if (rank_ > 1) return m_.call(grid_method(element_, method, result, std::move(more)));
    if (opcode == Opcode::Ldelema || m_.random.percent(30)) return m_.code.emit({opcode, element_});
    m_.code.emit(opcode == Opcode::Stelem ? Opcode::StelemRef : Opcode::LdelemRef);
  }

  void push_element(const Type& type) {
    if (m_.random.percent(8)) return m_.code.emit(Opcode::Ldnull);
    if (!holds_arrays_) return composite(m_, type);
    m_.code.int32(1);
    m_.code.emit({Opcode::Newarr, type.id});
  }

  Method& m_;
  int rank_;
  bool holds_arrays_;
  const Type& base_;
  const Type& derived_;
  cil::TypeId element_;
  VariableId array_;
};

bool covariant_store(Method& m) {
  const Type& derived = *m.random.pick(m.scope.references);
  const Type* const* base =
      m.random.find(m.scope.references, [&](const Type* it) { return it != &derived && derived.is_a(*it); });
  if (base == nullptr) return false;
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  CovariantStore(m, **base, derived).emit();
  return true;
}

constexpr Idiom kIdioms[] = {{covariant_store, Feature::ArrayCovariance, 3, kFaults}};

}  // namespace

IdiomTable covariance_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
