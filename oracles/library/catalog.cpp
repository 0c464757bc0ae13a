#include "oracles/library/catalog.hpp"

#include <algorithm>
#include <set>

#include "oracles/library/borrower.hpp"
#include "oracles/verdict/registry.hpp"
#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/rewriter.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::library {
namespace {

using verdict::Runtime;

/// Where .NET has what the core library has.
constexpr std::string_view kCoreAssembly = "System.Private.CoreLib";

constexpr TypeKind kLanes[] = {TypeKind::I1, TypeKind::U1, TypeKind::I2, TypeKind::U2,
                               TypeKind::I4, TypeKind::U4, TypeKind::I8, TypeKind::U8,
                               TypeKind::R4, TypeKind::R8, TypeKind::I,  TypeKind::U};
/// Vectors of the last two came with this release.
constexpr int kNativeLanesRelease = 7;

constexpr int kDirectedRoundingRelease = 3;

/// A property of a ConstantExpectedAttribute, which is a boxed integer (ECMA-335 II.23.3).
uint8_t bound_in(const cil::CustomAttribute& attribute, std::string_view property, uint8_t otherwise) {
  const cil::Bytes& blob = attribute.value;
  const auto name = std::search(blob.begin(), blob.end(), property.begin(), property.end());
  const auto low_byte = static_cast<ptrdiff_t>(property.size()) + 1;
  return blob.end() - name > low_byte ? name[low_byte] : otherwise;
}

bool is_visible(const cil::Module& module, const cil::TypeDef& type) {
  const uint32_t visibility = type.flags & cil::type_flags::kVisibilityMask;
  return visibility == cil::type_flags::kPublic ||
         (visibility == cil::type_flags::kNestedPublic &&
          is_visible(module, *module.find_type(*module[type.name].enclosing)));
}

/// For a pure class. Without a lender, no class for one processor is.
bool is_supported(const std::string& owner, verdict::Lender* lender) {
  if (find_pure_class(owner)->area != Area::Hardware) return true;
  const Prototype query{.owner = owner, .name = "get_IsSupported", .result = {.lane = TypeKind::Bool}};
  return lender != nullptr && lender->call(reflection_name(query), {}).bytes == "\1";
}

/// Without namespaces and modifiers.
std::string short_name(const cil::Module& module, cil::TypeId id) {
  const cil::Type& type = module[module.unmodified(id)];
  if (type.kind == TypeKind::ByRef) return short_name(module, type.element) + "&";
  std::string name =
      cil::describe(module, type.kind == TypeKind::GenericInstance ? type.element : module.unmodified(id));
  name.erase(0, name.rfind('.') + 1);
  for (size_t i = 0; i < type.arguments.size(); ++i)
    name += (i == 0 ? "<" : ",") + short_name(module, type.arguments[i]);
  return type.arguments.empty() ? name : name + ">";
}

/// Calls `visit` with each public method of the familiar classes, and its name as Catalog::members() has it.
void for_familiar_methods(const cil::Module& assembly, const auto& visit) {
  for (const cil::TypeDef& type : assembly.types) {
    const std::string owner = cil::describe(assembly, type.name);
    if (!is_familiar(owner) || !is_visible(assembly, type)) continue;
    for (const cil::MethodDef& method : type.methods) {
      if ((method.flags & cil::access::kMask) != cil::access::kPublic) continue;
      std::vector<std::string> parameters;
      for (const cil::TypeId parameter : assembly[method.signature].parameters)
        parameters.push_back(short_name(assembly, parameter));
      visit(type, method,
            owner.substr(owner.rfind('.') + 1) + "::" + method.name + "(" + join(parameters, ",") + ")");
    }
  }
}

bool is_value_type(const cil::Module& assembly, const cil::TypeDef& type) {
  return type.base && owner_name(assembly, *type.base) == "System.ValueType" &&
         assembly[type.name].name != "System.Enum";
}

/// Turns what an assembly defines into references to it.
class Exporter final : public cil::Rewriter {
 public:
  Exporter(const cil::Module& from, cil::Module& to, std::string_view assembly)
      : Rewriter(from, to), assembly_(assembly) {}

  cil::TypeId type_of(const cil::TypeDef& type) {
    const cil::TypeNameId name = (*this)(type.name);
    return is_value_type(from_, type) ? to_.value_type(name) : to_.class_type(name);
  }

 private:
  cil::TypeNameId map_name(cil::TypeNameId id) override {
    cil::TypeName name = from_[id];
    if (name.enclosing || !name.assembly.empty()) return Rewriter::map_name(id);
    const PureClass* pure = find_pure_class(name.name);
    const bool is_in_mscorlib =
        pure != nullptr ? pure->is_in_mscorlib : name.name == info(Form::MidpointRounding).name;
    name.assembly = is_in_mscorlib ? "mscorlib" : assembly_;
    return to_.intern(std::move(name));
  }

  std::string assembly_;
};

/// A Datum counts its lanes as a 64-bit target does.
bool has_native_lanes(const Prototype& method) {
  const auto is_one = [](const Datum& datum) { return datum.is_vector() && datum.lane >= TypeKind::I; };
  return is_one(method.result) || find_first(method.operands, is_one) != nullptr;
}

}  // namespace

/// Fills a catalog with what one runtime has.
class Catalog::Reader {
 public:
  Reader(Catalog& catalog, const Runtime& runtime)
      : catalog_(catalog),
        module_(catalog.module_),
        release_(runtime.library_release),
        is_32_bit_(runtime.target.is_32_bit()) {
    for_familiar_methods(corlib::core_library(),
                         [&](const cil::TypeDef&, const cil::MethodDef&, std::string name) {
                           modelled_.insert(std::move(name));
                         });
    if (runtime.library == verdict::Library::Reference) {
      catalog.vector_size_ = vm::RunOptions().vector_size;
      read(corlib::core_library(), kCoreAssembly);
    } else if (runtime.lender) {
      lender_ = runtime.type->create_lender(*runtime.lender);
      catalog.vector_size_ = vector_size_of(*lender_);
      for (const std::string& file : lender_->assemblies()) {
        const cil::Module assembly = formats::load_module(file);
        read(assembly, assembly.assembly->identity.name);
      }
    }
  }

 private:
  /// A method, with what all of its instantiations share.
  struct Template {
    const cil::Module& assembly;
    const cil::MethodDef& definition;
    std::optional<Entry> by_floats[2];  ///< The facts depend on the types only so far.
    std::optional<uint32_t> declaration;
  };

  void read(const cil::Module& assembly, std::string_view assembly_name) {
    Exporter exported(assembly, module_, assembly_name);
    for_familiar_methods(assembly, [&](const cil::TypeDef& type, const cil::MethodDef& method,
                                       std::string name) {
      if (modelled_.contains(name))
        catalog_.members_.emplace(
            std::move(name),
            module_.intern(cil::MethodRef{exported.type_of(type), method.name, exported(method.signature)}));
    });
    for (const cil::TypeDef& type : assembly.types) {
      const std::string name = cil::describe(assembly, type.name);
      const PureClass* pure = find_pure_class(name);
      if (pure == nullptr || !is_visible(assembly, type) || !is_supported(name, lender_.get())) continue;
      const cil::TypeId owner = exported.type_of(type);
      for (const cil::MethodDef& method : type.methods) {
        if ((method.flags & cil::access::kMask) != cil::access::kPublic || method.name == "get_IsSupported" ||
            find_attribute(assembly, method.attributes, "System.ObsoleteAttribute") != nullptr)
          continue;
        Template pattern{assembly, method};
        const cil::SignatureId signature = exported(method.signature);
        for (std::vector<cil::TypeId>& of_class : instantiations(assembly, type.generic_parameters)) {
          const cil::TypeId instance =
              of_class.empty() ? owner : module_.instance_of(owner, std::move(of_class));
          for (std::vector<cil::TypeId>& of_method : instantiations(assembly, method.generic_parameters))
            add({instance, method.name, signature, std::move(of_method)}, pattern);
        }
      }
    }
  }

  std::vector<std::vector<cil::TypeId>> instantiations(
      const cil::Module& assembly, std::span<const cil::GenericParameter> parameters) const {
    if (parameters.empty()) return {{}};
    const bool wants_integer =
        find_first(parameters.back().constraints, [&](cil::TypeId constraint) {
          return owner_name(assembly, constraint) == "System.Numerics.IBinaryInteger`1";
        }) != nullptr;
    std::vector<std::vector<cil::TypeId>> lists;
    for (const std::vector<cil::TypeId>& before :
         instantiations(assembly, parameters.first(parameters.size() - 1))) {
      for (const TypeKind lane : kLanes) {
        if (wants_integer && Datum{.lane = lane}.has_floats()) continue;
        if (lane >= TypeKind::I && release_ < kNativeLanesRelease) continue;
        lists.emplace_back(before).push_back(cil::builtin(lane));
      }
    }
    return lists;
  }

  /// The facts, and the roles of the operands.
  Entry study(const Prototype& prototype, const Template& pattern) const {
    Entry entry{.linkage = prototype.linkage, .area = prototype.area, .facts = facts_of(prototype, release_)};
    if (prototype.linkage == Prototype::Linkage::Instance) entry.operands.emplace_back();
    for (const cil::ParameterDef& parameter : pattern.definition.parameters) {
      Operand operand{.role = role_of(prototype, entry.operands.size(), parameter.name)};
      if (const cil::CustomAttribute* expected =
              find_attribute(pattern.assembly, parameter.attributes,
                             "System.Diagnostics.CodeAnalysis.ConstantExpectedAttribute")) {
        operand.is_immediate = true;
        operand.least = bound_in(*expected, "Min", operand.least);
        operand.greatest = bound_in(*expected, "Max", operand.greatest);
      }
      if (const Datum& type = prototype.operands[entry.operands.size()]; type.is_enum()) {
        const bool is_short = type.form == Form::MidpointRounding && release_ < kDirectedRoundingRelease;
        operand = {.is_immediate = true,
                   .least = info(type.form).least,
                   .greatest = is_short ? uint8_t{1} : info(type.form).greatest};
      }
      entry.operands.push_back(operand);
    }
    entry.operands.resize(prototype.operands.size());
    return entry;
  }

  void add(cil::MethodRef method, Template& pattern) {
    const std::optional<Prototype> prototype = prototype_of(module_, method);
    if (!prototype || (is_32_bit_ && has_native_lanes(*prototype))) return;
    std::optional<Entry>& like = pattern.by_floats[prototype->has_floats() ? 1 : 0];
    if (!like) like = study(*prototype, pattern);
    if (like->facts.is_open) return;
    if (!pattern.declaration) {
      pattern.declaration = static_cast<uint32_t>(catalog_.declarations_.size());
      catalog_.declarations_.push_back(
          {prototype->owner, method.name,
           declaration_key(module_, prototype->owner, method.name, method.signature)});
    }

    Entry entry = *like;
    entry.declaration = *pattern.declaration;
    entry.result = prototype->result;
    entry.window = prototype->window();
    for (size_t i = 0; i < entry.operands.size(); ++i) entry.operands[i].type = prototype->operands[i];
    note_types(method, entry);
    entry.method = module_.intern(std::move(method));
    catalog_.entries_.push_back(std::move(entry));
  }

  void note_types(const cil::MethodRef& method, const Entry& entry) {
    const auto is_new = [&](const Datum& type) { return !catalog_.types_.contains(type); };
    if (!is_new(entry.result) &&
        find_first(entry.operands, [&](const Operand& it) { return is_new(it.type); }) == nullptr)
      return;
    const cil::Signature signature = instantiated_signature(module_, method);
    const auto note = [&](const Datum& datum, cil::TypeId type) {
      catalog_.types_.emplace(datum,
                              datum.form == Form::Number && !datum.is_pair ? cil::builtin(datum.lane) : type);
    };
    note(entry.result, entry.linkage == Prototype::Linkage::Constructor ? method.owner : signature.result);
    const size_t first = entry.operands.size() - signature.parameters.size();
    for (size_t i = 0; i < entry.operands.size(); ++i)
      note(entry.operands[i].type, i < first ? method.owner : signature.parameters[i - first]);
  }

  Catalog& catalog_;
  cil::Module& module_;
  int release_;
  bool is_32_bit_;
  std::set<std::string> modelled_;
  std::unique_ptr<verdict::Lender> lender_;
};

std::shared_ptr<const Catalog> Catalog::common_to(std::span<const Runtime> runtimes) {
  auto catalog = std::make_shared<Catalog>();
  const Reader first(*catalog,
                     runtimes.empty() ? Runtime{.library = verdict::Library::Reference} : runtimes.front());
  // A method is named by its assembly too, and Vector<T> is another type where it has another size.
  const auto identity = [](const Catalog& owner, const Entry& entry) {
    const cil::Module& module = owner.module_;
    std::string text = cil::describe(module, entry.method) + owner.declarations_[entry.declaration].key;
    const auto add = [&](const Datum& type) {
      const cil::Type* parts = &module[owner.types_.at(type)];
      if (parts->kind == TypeKind::GenericInstance) parts = &module[parts->element];
      if (parts->kind == TypeKind::ValueType || parts->kind == TypeKind::Class)
        text += module[parts->name].assembly;
      if (type.form == Form::VectorT) text += std::to_string(owner.vector_size_);
    };
    add(entry.result);
    for (const Operand& operand : entry.operands) add(operand.type);
    const cil::Type& type = module[module[entry.method].owner];
    return text +
           module[(type.kind == TypeKind::GenericInstance ? module[type.element] : type).name].assembly;
  };
  for (const Runtime& runtime : runtimes) {
    catalog->engines_.push_back(runtime.spec);
    catalog->release_ = std::min(catalog->release_, runtime.library_release);
    if (runtime.library == runtimes.front().library && runtime.lender == runtimes.front().lender) continue;
    Catalog other;
    const Reader reader(other, runtime);
    // Mono has them in another assembly than .NET.
    if (other.module_.find({std::string(kCoreAssembly), "System.Span`1"}).has_value() !=
        catalog->module_.find({std::string(kCoreAssembly), "System.Span`1"}).has_value())
      catalog->members_.clear();
    std::erase_if(catalog->members_,
                  [&](const auto& member) { return !other.members_.contains(member.first); });
    std::set<std::string> shared;
    for (const Entry& entry : other.entries_) shared.insert(identity(other, entry));
    std::erase_if(catalog->entries_,
                  [&](const Entry& entry) { return !shared.contains(identity(*catalog, entry)); });
  }
  catalog->index();
  return catalog;
}

const Catalog& Catalog::of_core_library() {
  static const std::shared_ptr<const Catalog> catalog = common_to({});
  return *catalog;
}

std::shared_ptr<const Catalog> Catalog::narrowed_to(std::span<const Runtime> runtimes) const {
  auto catalog = std::make_shared<Catalog>();
  catalog->module_ = module_;
  catalog->declarations_ = declarations_;
  catalog->entries_ = entries_;
  catalog->types_ = types_;
  catalog->members_ = members_;
  catalog->release_ = release_;
  for (const Runtime& runtime : runtimes) {
    const std::unique_ptr<verdict::Lender> lender = runtime.type->create_lender(runtime.lender.value());
    if (catalog->engines_.empty()) catalog->vector_size_ = vector_size_of(*lender);
    catalog->engines_.push_back(runtime.spec);
    std::set<std::string> lost;
    for (const std::string& owner : classes()) {
      if (!is_supported(owner, lender.get())) lost.insert(owner);
    }
    std::erase_if(catalog->entries_,
                  [&](const Entry& entry) { return lost.contains(declarations_[entry.declaration].owner); });
  }
  catalog->index();
  return catalog;
}

void Catalog::index() {
  std::map<std::pair<Datum, std::string_view>, Family> givers;
  std::map<std::pair<Datum, std::string_view>, Family> converters;
  std::map<Datum, cil::TypeId> used;
  for (const Entry& entry : entries_) {
    const std::string_view name = declarations_[entry.declaration].name;
    givers[{entry.result, name}].push_back(&entry);
    used.insert(*types_.find(entry.result));
    for (const Operand& operand : entry.operands) used.insert(*types_.find(operand.type));
    if (!entry.operands.empty() && entry.operands.front().type != entry.result && entry.result != kNothing)
      converters[{entry.operands.front().type, name}].push_back(&entry);
  }
  types_ = std::move(used);
  for (auto& [key, family] : givers) giving_[key.first].push_back(std::move(family));
  for (auto& [key, family] : converters) converting_[key.first].push_back(std::move(family));
}

std::vector<std::string> Catalog::classes() const {
  std::set<std::string_view> names;
  for (const Entry& entry : entries_) names.insert(declarations_[entry.declaration].owner);
  return {names.begin(), names.end()};
}

std::span<const Catalog::Family> Catalog::giving(const Datum& result) const {
  const auto found = giving_.find(result);
  return found != giving_.end() ? std::span(found->second) : std::span<const Family>();
}

std::span<const Catalog::Family> Catalog::converting(const Datum& operand) const {
  const auto found = converting_.find(operand);
  return found != converting_.end() ? std::span(found->second) : std::span<const Family>();
}

}  // namespace cilfuzz::library
