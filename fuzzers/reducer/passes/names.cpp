// Names types and members by their order, so that two programs that reduce to the same code have the same
// text.
#include <algorithm>
#include <map>
#include <set>

#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::reducer {
namespace {

using Names = std::map<std::string, std::string>;

class Namer final : public cil::Rewriter {
 public:
  explicit Namer(Module& program) : Rewriter(program, program) {
    const MethodIndex entry = *resolve(program, *program.entry_point);
    methods_[method_at(program, entry).name] = "Main";
    for (uint32_t index = 0; index < program.types.size(); ++index) {
      const TypeDef& type = program.types[index];
      if (index > 0) name_type(type, index == entry.type);
      for (const cil::FieldDef& field : type.fields) {
        if (field.name != "value__")
          fields_.try_emplace(field.name, "f" + std::to_string(fields_.size() + 1));
      }
      for (const MethodDef& method : type.methods) {
        if (!is_known_outside(type, method))
          methods_.try_emplace(method.name, "M" + std::to_string(methods_.size()));
      }
    }
  }

  void rename(Module& program) {
    std::vector<TypeDef> types = program.types;
    for (TypeDef& type : types) {
      apply(type);
      for (cil::FieldDef& field : type.fields) field.name = renamed(fields_, field.name);
      for (MethodDef& method : type.methods) {
        method.name = renamed(methods_, method.name);
        if (!method.body) continue;
        for (cil::Local& local : method.body->locals) local.name.clear();
      }
    }
    apply_to_manifest(program);
    program.types = std::move(types);
  }

 private:
  static const std::string& renamed(const Names& names, const std::string& name) {
    const auto found = names.find(name);
    return found != names.end() ? found->second : name;
  }

  /// The runtime goes by its name, or it may override a method of the core library.
  bool is_known_outside(const TypeDef& type, const MethodDef& method) const {
    static const std::set<std::string_view> of_object{"ToString", "Equals", "GetHashCode", "Finalize"};
    const auto is_outside = [&](const cil::InterfaceImplementation& listed) {
      return !editing::definition_of(from_, listed.type);
    };
    if (method.name.starts_with('.') || (!method.body && !method.is_abstract())) return true;
    return method.is_virtual() && (of_object.contains(method.name) ||
                                   std::any_of(type.interfaces.begin(), type.interfaces.end(), is_outside));
  }

  void name_type(const TypeDef& type, bool has_entry_point) {
    std::string name =
        has_entry_point ? "Program" : (type.is_interface() ? "I" : "T") + std::to_string(++count_);
    if (!type.generic_parameters.empty()) name += "`" + std::to_string(type.generic_parameters.size());
    types_[type.name] = std::move(name);
  }

  cil::TypeNameId map_name(cil::TypeNameId id) override {
    if (!types_.contains(id)) return id;
    cil::TypeName name = from_[id];
    name.name = types_.at(id);
    if (name.enclosing) name.enclosing = (*this)(*name.enclosing);
    return to_.intern(std::move(name));
  }

  cil::MethodRef map_method(cil::MethodRefId id) override {
    cil::MethodRef method = Rewriter::map_method(id);
    if (resolve(from_, id)) method.name = renamed(methods_, method.name);
    return method;
  }

  cil::FieldRef map_field(cil::FieldRefId id) override {
    cil::FieldRef field = Rewriter::map_field(id);
    if (resolve(from_, id) != nullptr) field.name = renamed(fields_, field.name);
    return field;
  }

  std::map<cil::TypeNameId, std::string> types_;
  Names methods_;
  Names fields_;
  int count_ = 0;
};

/// Edits only ever raise it.
void tighten_stacks(Module& program) {
  for (const MethodIndex index : editing::methods_with_code(program)) {
    method_at(program, index).body->max_stack =
        static_cast<uint16_t>(std::max(CodeMap(program, index).max_depth(), 8U));
  }
}

/// Notes the assemblies in which a program's types are sought.
class ReferenceFinder final : public cil::Rewriter {
 public:
  explicit ReferenceFinder(Module& program) : Rewriter(program, program) { apply(program); }

  std::set<std::string> assemblies;

 private:
  cil::TypeNameId map_name(cil::TypeNameId id) override {
    assemblies.insert(from_[id].assembly);
    return Rewriter::map_name(id);
  }
};

void drop_unused_assemblies(Module& program) {
  const std::set<std::string> used = ReferenceFinder(program).assemblies;
  // The built-in types need a core library, though they name none.
  if (std::all_of(used.begin(), used.end(), std::mem_fn(&std::string::empty))) return;
  std::erase_if(program.assembly_references,
                [&](const cil::AssemblyName& it) { return !used.contains(it.name); });
}

void forget_name(Module& program) {
  program.name.clear();
  if (program.assembly) program.assembly->identity = {.name = "repro"};
}

}  // namespace

void rename_canonically(Session& session) {
  session.attempt_at_any_cost(tighten_stacks);
  session.attempt_at_any_cost([](Module& program) { Namer(program).rename(program); });
  session.attempt_at_any_cost(drop_unused_assemblies);
  session.attempt_at_any_cost(forget_name);
}

}  // namespace cilfuzz::reducer
