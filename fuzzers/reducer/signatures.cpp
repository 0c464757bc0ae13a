#include "fuzzers/reducer/signatures.hpp"

#include <algorithm>

#include "reference-runtime/cil/checks/type_system.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::reducer {
namespace {

/// The first result of `search` on a type and its base classes.
template <class Search>
auto search_upwards(const Module& program, cil::TypeId owner, const Search& search) -> decltype(search(0U)) {
  std::optional<uint32_t> type = editing::definition_of(program, owner);
  for (uint32_t depth = 0; type && depth < cil::kMaxInheritanceDepth; ++depth) {
    if (const auto found = search(*type)) return found;
    const std::optional<cil::TypeId> base = program.types[*type].base;
    type = base ? editing::definition_of(program, *base) : std::nullopt;
  }
  return {};
}

bool is_among(const Module& program, cil::MethodRefId method, std::span<const MethodIndex> methods) {
  const auto has_the_name = [&](MethodIndex index) {
    return method_at(program, index).name == program[method].name;
  };
  if (std::none_of(methods.begin(), methods.end(), has_the_name)) return false;
  return std::find(methods.begin(), methods.end(), resolve(program, method)) != methods.end();
}

class SignatureChanger final : public cil::Rewriter {
 public:
  SignatureChanger(Module& program, std::span<const MethodIndex> family,
                   const std::function<void(cil::Signature&)>& change)
      : Rewriter(program, program), family_(family), change_(change) {}

  cil::SignatureId changed(cil::SignatureId id) {
    cil::Signature signature = from_[id];
    change_(signature);
    return to_.intern(std::move(signature));
  }

 private:
  cil::MethodRef map_method(cil::MethodRefId id) override {
    cil::MethodRef method = from_[id];
    if (is_among(from_, id, family_)) method.signature = changed(method.signature);
    return method;
  }

  std::span<const MethodIndex> family_;
  const std::function<void(cil::Signature&)>& change_;
};

}  // namespace

std::optional<MethodIndex> resolve(const Module& program, cil::MethodRefId method) {
  const cil::MethodRef& wanted = program[method];
  const bool has_extra_arguments = program[wanted.signature].sentinel.has_value();
  return search_upwards(program, wanted.owner, [&](uint32_t type) -> std::optional<MethodIndex> {
    const std::vector<MethodDef>& methods = program.types[type].methods;
    for (uint32_t i = 0; i < methods.size(); ++i) {
      if ((methods[i].signature == wanted.signature || has_extra_arguments) && methods[i].name == wanted.name)
        return MethodIndex{type, i};
    }
    return std::nullopt;
  });
}

const cil::FieldDef* resolve(const Module& program, cil::FieldRefId field) {
  return search_upwards(program, program[field].owner, [&](uint32_t type) -> const cil::FieldDef* {
    for (const cil::FieldDef& candidate : program.types[type].fields) {
      if (candidate.name == program[field].name && candidate.type == program[field].type) return &candidate;
    }
    return nullptr;
  });
}

std::vector<MethodIndex> family_of(const Module& program, MethodIndex method) {
  const MethodDef& model = method_at(program, method);
  if (!model.is_virtual()) return {method};
  std::vector<MethodIndex> family;
  const size_t arity = program[model.signature].parameters.size();
  for (uint32_t type = 0; type < program.types.size(); ++type) {
    const TypeDef& owner = program.types[type];
    for (uint32_t i = 0; i < owner.methods.size(); ++i) {
      const MethodDef& other = owner.methods[i];
      const bool overrides_it =
          std::any_of(owner.overrides.begin(), owner.overrides.end(), [&](const cil::MethodOverride& entry) {
            return program[entry.body].name == other.name && program[entry.declaration].name == model.name;
          });
      if ((other.name == model.name || overrides_it) && program[other.signature].parameters.size() == arity)
        family.push_back({type, i});
    }
  }
  return family;
}

std::vector<std::vector<MethodIndex>> all_families(const Module& program) {
  const std::optional<MethodIndex> entry =
      program.entry_point ? resolve(program, *program.entry_point) : std::nullopt;
  std::vector<std::vector<MethodIndex>> families;
  for (uint32_t type = 0; type < program.types.size(); ++type) {
    for (uint32_t i = 0; i < program.types[type].methods.size(); ++i) {
      std::vector<MethodIndex> family = family_of(program, {type, i});
      if (family.front() == MethodIndex{type, i} && family.front() != entry)
        families.push_back(std::move(family));
    }
  }
  return families;
}

std::vector<Use> find_uses(const Module& program, const std::function<bool(const Instruction&)>& suits) {
  std::vector<Use> uses;
  for (const MethodIndex method : editing::methods_with_code(program)) {
    const Code& code = method_at(program, method).body->code;
    for (auto at = static_cast<uint32_t>(code.size()); at-- > 0;) {
      if (suits(code[at])) uses.push_back({method, at});
    }
  }
  return uses;
}

std::vector<Use> uses_of(const Module& program, std::span<const MethodIndex> family) {
  return find_uses(program, [&](const Instruction& instruction) {
    return instruction.holds() == Instruction::Holds::Method &&
           is_among(program, instruction.method(), family);
  });
}

void change_signature(Module& program, std::span<const MethodIndex> family,
                      const std::function<void(cil::Signature&)>& change) {
  SignatureChanger changer(program, family, change);
  changer.apply(program);
  for (const MethodIndex index : family)
    method_at(program, index).signature = changer.changed(method_at(program, index).signature);
}

cil::TypeId own_type(Module& program, const TypeDef& type) {
  const bool is_struct = type.base && cil::describe(program, *type.base) == "System.ValueType";
  return is_struct ? program.value_type(type.name) : program.class_type(type.name);
}

cil::TypeId type_of_this(Module& program, cil::TypeId owner) {
  return program[owner].kind == TypeKind::ValueType ? program.byref_to(owner) : owner;
}

bool is_generic(const Module& program, MethodIndex method) {
  return !method_at(program, method).generic_parameters.empty() ||
         !program.types[method.type].generic_parameters.empty();
}

void remove_methods(Module& program, std::span<const MethodIndex> methods) {
  const auto goes = [&](cil::MethodRefId method) { return is_among(program, method, methods); };
  const auto has_lost_accessor = [&](const auto& association) {
    return std::any_of(association.accessors.begin(), association.accessors.end(),
                       [&](const cil::Accessor& accessor) { return goes(accessor.method); });
  };
  for (TypeDef& type : program.types) {
    std::erase_if(type.overrides, [&](const cil::MethodOverride& entry) {
      return goes(entry.declaration) || goes(entry.body);
    });
    std::erase_if(type.properties, has_lost_accessor);
    std::erase_if(type.events, has_lost_accessor);
  }
  // They are in order, so the last goes first.
  for (auto index = methods.rbegin(); index != methods.rend(); ++index) {
    std::vector<MethodDef>& siblings = program.types[index->type].methods;
    siblings.erase(siblings.begin() + index->method);
  }
}

}  // namespace cilfuzz::reducer
