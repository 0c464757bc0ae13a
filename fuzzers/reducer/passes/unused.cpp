// Drops what nothing uses: types, methods, static fields, locals and unreachable code.
#include <algorithm>
#include <set>

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::reducer {
namespace {

/// Follows references from the entry point. The runtime may call a virtual method or a static constructor,
/// and other fields give an instance its layout, so those live as long as their class does.
class Liveness final : public cil::Rewriter {
 public:
  explicit Liveness(Module& program) : Rewriter(program, program), program_(program) {
    (*this)(Module::global_type());
    apply_to_manifest(program);
    // The lists grow as they are read.
    for (size_t type = 0, method = 0; type < types_.size() || method < methods_.size();) {
      type < types_.size() ? scan_type(types_[type++]) : apply(method_at(program, methods_[method++]));
    }
  }

  void sweep() {
    std::vector<MethodIndex> dead;
    for (uint32_t type = 0; type < program_.types.size(); ++type) {
      for (uint32_t i = 0; i < program_.types[type].methods.size(); ++i) {
        if (!live_.contains(&method_at(program_, {type, i}))) dead.push_back({type, i});
      }
      std::vector<cil::FieldDef>& fields = program_.types[type].fields;
      std::vector<cil::FieldDef> kept;
      std::copy_if(fields.begin(), fields.end(), std::back_inserter(kept),
                   [&](const cil::FieldDef& field) { return live_.contains(&field); });
      kept_fields_.push_back(std::move(kept));
    }
    remove_methods(program_, dead);
    std::vector<TypeDef> types;
    for (uint32_t type = 0; type < program_.types.size(); ++type) {
      if (!live_.contains(&program_.types[type])) continue;
      types.push_back(std::move(program_.types[type]));
      types.back().fields = std::move(kept_fields_[type]);
    }
    program_.types = std::move(types);
  }

 private:
  void mark(MethodIndex method) {
    if (live_.insert(&method_at(program_, method)).second) methods_.push_back(method);
  }

  void mark(const cil::FieldDef& field) {
    cil::FieldDef copy = field;
    if (live_.insert(&field).second) apply(copy);
  }

  void scan_type(uint32_t index) {
    TypeDef& type = program_.types[index];
    apply_to_header(type);
    for (const cil::MethodOverride& entry : type.overrides) (*this)(entry.declaration);
    for (const cil::FieldDef& field : type.fields) {
      if (!field.is_static()) mark(field);
    }
    for (uint32_t i = 0; i < type.methods.size(); ++i) {
      const MethodDef& method = type.methods[i];
      if (method.is_virtual() || method.name == ".cctor" || !method.body) mark({index, i});
    }
  }

  cil::TypeNameId map_name(cil::TypeNameId id) override {
    const TypeDef* type = program_.find_type(id);
    if (type != nullptr && live_.insert(type).second)
      types_.push_back(static_cast<uint32_t>(type - program_.types.data()));
    return Rewriter::map_name(id);
  }

  cil::MethodRef map_method(cil::MethodRefId id) override {
    if (const std::optional<MethodIndex> method = resolve(program_, id)) mark(*method);
    return Rewriter::map_method(id);
  }

  cil::FieldRef map_field(cil::FieldRefId id) override {
    if (const cil::FieldDef* field = resolve(program_, id)) mark(*field);
    return Rewriter::map_field(id);
  }

  Module& program_;
  std::set<const void*> live_;
  std::vector<uint32_t> types_;
  std::vector<MethodIndex> methods_;
  std::vector<std::vector<cil::FieldDef>> kept_fields_;
};

/// Removes those in [first, end) that no instruction mentions.
void remove_locals(MethodBody& body, size_t first, size_t end) {
  std::vector<bool> stays(body.locals.size());
  for (size_t i = 0; i < stays.size(); ++i) stays[i] = i < first || i >= end;
  for (const Instruction& instruction : body.code) {
    if (const auto variable = Variable::used_by(instruction); variable && !variable->is_argument)
      stays[variable->number] = true;
  }
  std::vector<uint32_t> numbers;
  std::vector<cil::Local> kept;
  for (size_t i = 0; i < stays.size(); ++i) {
    numbers.push_back(static_cast<uint32_t>(kept.size()));
    if (stays[i]) kept.push_back(body.locals[i]);
  }
  body.locals = std::move(kept);
  for (Instruction& instruction : body.code) {
    if (const auto variable = Variable::used_by(instruction); variable && !variable->is_argument) {
      instruction = Variable{false, numbers[variable->number]}.like(instruction);
    }
  }
}

}  // namespace

void remove_unreferenced(Module& program) {
  if (program.entry_point) Liveness(program).sweep();
}

void drop_unused(Session& session) {
  session.attempt(remove_unreferenced);
  session.exhaust_each_method([](MethodEdits& site) {
    site.change([](Module&, MethodBody& body) { remove_dead_code(body); });
    // The size of the frame can matter, so if they cannot all go, each is tried.
    site.change([](Module&, MethodBody& body) { remove_locals(body, 0, SIZE_MAX); });
    for (size_t i = 0; i < site.body.locals.size(); ++i)
      site.change([i](Module&, MethodBody& body) { remove_locals(body, i, i + 1); });
  });
}

}  // namespace cilfuzz::reducer
