// Tagged properties. A property is saved only if it differs from the object's archetype, so absent is not zero.
// Everything here is a view of a Package, and bad bytes throw InputError from any call.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/unreal/package/package.h"

namespace worldcook::unreal {

class Properties;

/// A property's value, or an element of a container. Each `as` function gives nothing if the value is of another
/// type, or absent.
struct Value {
  const Package* package = nullptr;  ///< Null if absent.
  Name type;                         ///< Such as `StructProperty`.
  std::string_view typeParameters;   ///< As the property's header holds them.
  std::string_view bytes;

  explicit operator bool() const { return package != nullptr; }
  /// Such as `Vector`; empty for anything but a struct.
  Name structName() const;

  /// For a value that an `as` function reads: whether that leaves none of its bytes over.
  bool hasUsualSize() const;

  std::optional<bool> asBool() const;
  std::optional<std::int64_t> asInteger() const;
  std::optional<double> asNumber() const;     ///< Integers too.
  std::optional<std::string> asText() const;  ///< A string, a name, or an enumerator without its `EType::`.
  std::optional<Ref> asRef() const;           ///< A hard reference, or the object that a delegate calls.
  std::optional<SoftPath> asSoftPath() const;
  std::optional<std::string> asPath() const;  ///< A hard or soft reference; empty for null.
  std::optional<Guid> asGuid() const;
  std::optional<Vec3> asVector() const;  ///< A `Vector2D` has a Z of 0.
  std::optional<Rotator> asRotator() const;
  std::optional<Quat> asQuat() const;
  std::optional<Box> asBox() const;
  /// The members of any binary struct of numbers: the four above, `Vector4`, colours, `IntPoint` and `IntVector`.
  std::optional<std::vector<double>> asNumbers() const;

  /// Whether this is a struct saved as a list of properties.
  bool hasFields() const;
  /// Empty unless hasFields().
  Properties fields() const;

  /// Whether this is an array, a set, a map or a list of delegates whose elements have a layout that we know.
  bool hasElements() const;
  /// Empty unless hasElements(). A map gives each key and then its value. Throws in a sound file too, if the elements
  /// turn out to be structs that save themselves in their own way.
  std::vector<Value> elements() const;
  /// The elements or keys that a set or a map takes out of its archetype's.
  std::vector<Value> removedElements() const;
  /// Whether a set or a map keeps none of its archetype's elements.
  bool removesAllElements() const;
};

struct Property {
  Name name;
  std::uint32_t arrayIndex = 0;  ///< In a member that is a C array.
  Value value;
};

/// A list of properties, walked on demand.
class Properties {
 public:
  Properties() = default;
  Properties(const Package& package, std::string_view bytes) : package_(&package), bytes_(bytes) {}
  /// Those of an export; none for null or an import. A few classes save something else, and then reading throws.
  static Properties of(const Package& package, Ref ref);

  class Iterator {
   public:
    Iterator(const Package* package, std::string_view bytes) : in_(bytes) {
      property_.value.package = package;
      if (package != nullptr) ++*this;
    }
    const Property& operator*() const { return property_; }
    Iterator& operator++();
    bool operator==(std::default_sentinel_t) const { return !property_.value; }
    /// How many of the list's bytes have been walked.
    std::size_t position() const { return in_.position(); }

   private:
    ByteReader in_;
    Property property_;
  };
  Iterator begin() const { return {package_, bytes_}; }
  std::default_sentinel_t end() const { return {}; }

  /// The first property of this name, or an absent value.
  Value operator[](std::string_view name) const;
  /// The size of the list, with the `None` that ends it.
  std::size_t sizeInBytes() const;
  /// The guid by which lazy references know an export, if it has one.
  std::optional<Guid> objectGuid() const;
  /// What an export's class saves after its properties and its object guid.
  std::string_view classData() const;

 private:
  const Package* package_ = nullptr;
  std::string_view bytes_;
};

}  // namespace worldcook::unreal
