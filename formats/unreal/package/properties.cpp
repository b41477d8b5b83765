// Properties' headers, and the containers whose layout depends on them. Single values are read in property_values.cpp.
#include "formats/unreal/package/properties.h"

#include "formats/unreal/package/property_types.h"

namespace worldcook::unreal {
namespace {

constexpr std::size_t kNameBytes = 8;

enum HeaderFlag : std::uint8_t { HasIndex = 0x01, HasGuid = 0x02, HasExtension = 0x04, IsTrue = 0x10, NotSaved = 0x20 };
constexpr std::uint8_t kOverrideBit = 0x02;

// From 5.4 a property's header holds a tree of names, each followed by the number of its children.
bool hasTypeTrees(const Package& package) {
  return package.versions().ue5 >= 1012;
}

// Takes the children of the node whose name was just read.
std::string_view takeTypeChildren(ByteReader& in) {
  std::uint64_t pending = in.read<std::uint32_t>();
  ByteReader nodes = in;
  for (; pending > 0; --pending) {
    nodes.skip(kNameBytes);
    pending += nodes.read<std::uint32_t>();
  }
  return in.take(in.remaining() - nodes.remaining());
}

void skipExtension(ByteReader& in) {
  if ((in.read<std::uint8_t>() & kOverrideBit) != 0) in.skip(5);
}

std::string_view boolBytes(bool value) {
  return {value ? "\1" : "\0", 1};
}

void readTreeHeader(ByteReader& in, Property& property) {
  Value& value = property.value;
  value.typeParameters = takeTypeChildren(in);
  const auto size = in.read<std::uint32_t>();
  const auto flags = in.read<std::uint8_t>();
  property.arrayIndex = (flags & HasIndex) != 0 ? in.read<std::uint32_t>() : 0;
  if ((flags & HasGuid) != 0) in.skip(sizeof(Guid));
  if ((flags & HasExtension) != 0) skipExtension(in);
  value.bytes = in.take(size);
  if ((flags & NotSaved) != 0) value.type = {};
  if (value.type == "BoolProperty") value.bytes = boolBytes((flags & IsTrue) != 0);
}

std::size_t flatParameterBytes(const Name& type, std::int32_t ue4) {
  if (type == "ObjectProperty") return 0;
  if (type == "StructProperty") return kNameBytes + (ue4 >= 441 ? sizeof(Guid) : 0);
  if (type == "BoolProperty") return 1;
  if (type == "MapProperty") return ue4 >= 509 ? 2 * kNameBytes : 0;
  if (type == "SetProperty") return ue4 >= 509 ? kNameBytes : 0;
  const bool hasOne =
      type == "ArrayProperty" || type == "ByteProperty" || type == "EnumProperty" || type == "OptionalProperty";
  return hasOne ? kNameBytes : 0;
}

void readFlatHeader(ByteReader& in, Property& property) {
  Value& value = property.value;
  const PackageVersions& versions = value.package->versions();
  const auto size = in.read<std::uint32_t>();
  property.arrayIndex = in.read<std::uint32_t>();
  value.typeParameters = in.take(flatParameterBytes(value.type, versions.ue4));
  if (versions.ue4 >= 503 && in.read<std::uint8_t>() != 0) in.skip(sizeof(Guid));
  if (versions.ue5 == 1011) skipExtension(in);
  value.bytes = in.take(size);
  if (value.typeParameters.size() == 1) value.bytes = value.typeParameters;  // A bool is in its header.
}

// A struct that is not one of the binary ones that we know may be another binary one, which does not end like this.
bool endsWithNone(const Package& package, std::string_view bytes) {
  if (bytes.size() < kNameBytes) return false;
  ByteReader in(bytes.substr(bytes.size() - kNameBytes));
  const auto stored = ByteReader(in).read<std::array<std::uint32_t, 2>>();
  return stored[0] < package.summary().names.count && package.readName(in) == "None";
}

// The types of a container's elements (two for a map), as values without bytes, and where the elements are.
struct Container {
  absl::InlinedVector<Value, 2> types;
  std::size_t count = 0;
  std::string_view bytes;
  std::string_view removed;  // Elements of the archetype's, all of one size.
  bool removesAll = false;
};

void readElementTypes(const Value& value, std::size_t count, Container& container) {
  ByteReader in(value.typeParameters);
  while (container.types.size() < count) {
    Value& element = container.types.emplace_back(Value{value.package, value.package->readName(in)});
    if (hasTypeTrees(*value.package)) element.typeParameters = takeTypeChildren(in);
  }
}

std::size_t elementSize(const Value& type, ByteReader in) {
  if (const std::size_t size = fixedSize(type); size != 0) return size;
  const std::size_t begin = in.position();
  if (type.type == "StrProperty") {
    readText(in);
  } else if (isSoftPath(type)) {
    type.package->readSoftPath(in);
  } else {
    return Properties(*type.package, in.take(in.remaining())).sizeInBytes();
  }
  return in.position() - begin;
}

std::optional<Container> openDelegates(const Value& value) {
  constexpr std::string_view kElementType = "DelegateProperty";
  ByteReader in(value.bytes);
  const std::size_t count = in.readCount(1);
  return Container{
      {Value{value.package, {{kElementType.data(), kElementType.size()}}}}, count, in.take(in.remaining())};
}

std::optional<Container> openContainer(const Value& value) {
  if (value.type.stem.bytes().starts_with("Multicast")) return openDelegates(value);
  const bool isArray = value.type == "ArrayProperty", isMap = value.type == "MapProperty";
  if (!isArray && !isMap && value.type != "SetProperty") return std::nullopt;
  const Package& package = *value.package;
  Container container;
  readElementTypes(value, isMap ? 2 : 1, container);
  ByteReader in(value.bytes);
  const auto removed = isArray ? 0 : in.read<std::int32_t>();  // From the archetype's elements; -1 for all of them.
  if (removed > 0) {
    const std::size_t size = fixedSize(container.types[0]);
    if (size == 0) return std::nullopt;
    container.removed = in.take(removed * size);
  }
  if (removed < -1) throwDamaged("a container has a negative size");
  container.removesAll = removed == -1;
  container.count = in.readCount(1);
  container.bytes = in.take(in.remaining());

  Value& first = container.types[0];
  if (isArray && !hasTypeTrees(package)) {
    if (first.type == "StructProperty" && package.versions().ue4 >= 500) {
      // One whole header names the struct, and its value is all the elements.
      const Value inner = (*Properties(package, container.bytes).begin()).value;
      if (inner.type != "StructProperty") return std::nullopt;
      first.typeParameters = inner.typeParameters;
      container.bytes = inner.bytes;
    }
    if (first.type == "ByteProperty" && container.bytes.size() > container.count)
      first.typeParameters = value.typeParameters;  // Not empty, which says that they are enumerators.
  }
  for (const Value& type : container.types) {
    if (container.count == 0 || fixedSize(type) != 0 || type.type == "StrProperty" || isSoftPath(type)) continue;
    const bool isLast = &type == &container.types.back();
    if (type.structName().stem.empty() || (isLast && !endsWithNone(package, container.bytes))) return std::nullopt;
  }
  return container;
}

}  // namespace

bool elementsMayRefer(const Value& value) {
  const std::optional<Container> container = openContainer(value);
  return container && std::ranges::any_of(container->types, [](const Value& type) {
           return isRef(type) || (fixedSize(type) == 0 && type.type != "StrProperty");
         });
}

bool Value::hasUsualSize() const {
  // Only its size tells a byte from an enumerator.
  if (type == "ByteProperty") return bytes.size() == 1 || bytes.size() == kNameBytes;
  return elementSize(*this, ByteReader(bytes)) == bytes.size();
}

bool Value::hasFields() const {
  return type == "StructProperty" && fixedSize(*this) == 0 && !isSoftPath(*this) && endsWithNone(*package, bytes);
}

Properties Value::fields() const {
  return hasFields() ? Properties(*package, bytes) : Properties();
}

bool Value::hasElements() const {
  return openContainer(*this).has_value();
}

std::vector<Value> Value::elements() const {
  std::vector<Value> values;
  const std::optional<Container> container = openContainer(*this);
  if (!container) return values;
  ByteReader in(container->bytes);
  for (std::size_t i = 0; i < container->count; ++i) {
    for (const Value& element : container->types)
      values.emplace_back(element).bytes = in.take(elementSize(element, in));
  }
  if (in.remaining() != 0) throwDamaged("a container has bytes after its last element");
  return values;
}

std::vector<Value> Value::removedElements() const {
  std::vector<Value> values;
  const std::optional<Container> container = openContainer(*this);
  if (!container) return values;
  const Value& key = container->types[0];
  for (ByteReader in(container->removed); in.remaining() != 0;)
    values.emplace_back(key).bytes = in.take(fixedSize(key));
  return values;
}

bool Value::removesAllElements() const {
  const std::optional<Container> container = openContainer(*this);
  return container && container->removesAll;
}

Properties Properties::of(const Package& package, Ref ref) {
  if (ref <= 0) return {};
  ByteReader in(package.dataOf(ref));
  if (package.versions().ue5 >= 1011 && (in.read<std::uint8_t>() & kOverrideBit) != 0) in.skip(1);
  return {package, in.take(in.remaining())};
}

Properties::Iterator& Properties::Iterator::operator++() {
  const Package& package = *property_.value.package;
  property_.name = package.readName(in_);
  if (property_.name == "None") {
    property_.value = {};
    return *this;
  }
  property_.value.type = package.readName(in_);
  if (!property_.value.type.stem.bytes().ends_with("Property")) throwDamaged("a property has no known type");
  hasTypeTrees(package) ? readTreeHeader(in_, property_) : readFlatHeader(in_, property_);
  return *this;
}

Value Properties::operator[](std::string_view name) const {
  for (const Property& property : *this) {
    if (property.name == name) return property.value;
  }
  return {};
}

std::size_t Properties::sizeInBytes() const {
  Iterator at = begin();
  while (at != end()) ++at;
  return at.position();
}

std::optional<Guid> Properties::objectGuid() const {
  ByteReader in(bytes_.substr(sizeInBytes()));
  if (in.remaining() == 0 || !readBool32(in)) return std::nullopt;
  return in.read<Guid>();
}

std::string_view Properties::classData() const {
  ByteReader in(bytes_.substr(sizeInBytes()));
  // A class's default object may end with its properties.
  if (in.remaining() > 0 && readBool32(in)) in.skip(sizeof(Guid));
  return in.take(in.remaining());
}

}  // namespace worldcook::unreal
