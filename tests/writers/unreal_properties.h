#pragma once

#include <span>

#include "tests/writers/unreal_package.h"
#include "worldcook/guid.h"

namespace worldcook::testing {

/// Writes tagged properties, for PackageWriter::setData or as the fields of a struct. Calls chain.
class PropertyWriter {
 public:
  /// A node of a type's tree, in depth-first order.
  struct TypeNode {
    std::string_view name;
    int children = 0;
  };

  explicit PropertyWriter(PackageWriter& package) : package_(&package) {}
  const std::string& bytes() const { return out_.data; }

  PropertyWriter& boolean(std::string_view name, bool value);
  PropertyWriter& integer(std::string_view name, std::int32_t value);
  PropertyWriter& real(std::string_view name, double value);
  PropertyWriter& string(std::string_view name, std::string_view value);
  PropertyWriter& name(std::string_view name, std::string_view value);
  PropertyWriter& enumerator(std::string_view name, std::string_view type, std::string_view value);
  PropertyWriter& object(std::string_view name, int ref);
  PropertyWriter& softObject(std::string_view name, std::string_view path);
  PropertyWriter& guid(std::string_view name, const Guid& value);
  /// A binary struct of reals, such as `Quat`.
  PropertyWriter& reals(std::string_view name, std::string_view type, std::initializer_list<double> values);
  PropertyWriter& vector(std::string_view name, Vec3 value) {
    return reals(name, "Vector", {value.x, value.y, value.z});
  }
  PropertyWriter& structure(std::string_view name, std::string_view type, const PropertyWriter& fields);

  PropertyWriter& names(std::string_view name, std::span<const std::string> values);
  PropertyWriter& objects(std::string_view name, std::span<const int> refs, bool asSet = false);
  PropertyWriter& structures(std::string_view name, std::string_view type, std::span<const PropertyWriter> elements);

  /// Any property. For a bool, `value` is one byte.
  PropertyWriter& raw(std::string_view name, std::initializer_list<TypeNode> type, std::string_view value);

 private:
  PropertyWriter& structBytes(std::string_view name, std::string_view type, std::string_view value);
  std::string nameBytes(std::string_view name);

  PackageWriter* package_;
  UnrealBytes out_;
};

}  // namespace worldcook::testing
