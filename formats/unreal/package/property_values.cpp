// Numbers, text, references and binary structs.
#include "formats/unreal/package/property_types.h"

namespace worldcook::unreal {
namespace {

enum class Member : std::uint8_t { Real, Float, Int, Byte };

struct NumberStruct {
  std::string_view name;
  std::size_t count;
  Member member;
};
constexpr NumberStruct kNumberStructs[] = {
    {"Vector", 3, Member::Real},       {"Rotator", 3, Member::Real},  {"Vector2D", 2, Member::Real},
    {"Quat", 4, Member::Real},         {"Vector4", 4, Member::Real},  {"Box", 6, Member::Real},
    {"LinearColor", 4, Member::Float}, {"Color", 4, Member::Byte},    {"IntPoint", 2, Member::Int},
    {"IntVector", 3, Member::Int},     {"Vector3f", 3, Member::Float}};

const NumberStruct* findNumberStruct(const Name& name) {
  const auto* found = std::find_if(std::begin(kNumberStructs), std::end(kNumberStructs),
                                   [&](const NumberStruct& known) { return name == known.name; });
  return found == std::end(kNumberStructs) ? nullptr : found;
}

struct IntegerType {
  std::string_view name;
  std::size_t size;
  bool isSigned;
};
constexpr IntegerType kIntegerTypes[] = {
    {"IntProperty", 4, true},   {"UInt32Property", 4, false}, {"ByteProperty", 1, false}, {"Int8Property", 1, true},
    {"Int16Property", 2, true}, {"UInt16Property", 2, false}, {"Int64Property", 8, true}, {"UInt64Property", 8, false}};

bool hasDoubles(const Value& value) {
  return value.package->versions().hasDoubles();
}

// Reads the value with `read` if it is the struct of this name.
template <class Read>
auto readStruct(const Value& value, std::string_view name, Read read) {
  ByteReader in(value.bytes);
  return value.structName() == name ? std::optional(read(in, hasDoubles(value))) : std::nullopt;
}

}  // namespace

std::size_t fixedSize(const Value& value) {
  const Name& type = value.type;
  if (type == "StructProperty") {
    const Name name = value.structName();
    const NumberStruct* known = findNumberStruct(name);
    if (known == nullptr) return name == "Guid" ? sizeof(Guid) : 0;
    const bool wide = known->member == Member::Real && hasDoubles(value);
    return known->count * (known->member == Member::Byte ? 1 : wide ? 8 : 4) + (name == "Box");
  }
  if (type == "DelegateProperty") return 12;  // An object, and the name of its function.
  if (isRef(value) || type == "FloatProperty") return 4;
  if (type == "NameProperty" || type == "EnumProperty" || type == "DoubleProperty") return 8;
  if (type == "ByteProperty" && !value.typeParameters.empty()) return 8;
  if (type == "BoolProperty") return 1;
  if (type == "LazyObjectProperty") return sizeof(Guid);
  for (const IntegerType& integer : kIntegerTypes) {
    if (type == integer.name) return integer.size;
  }
  return 0;
}

bool isRef(const Value& value) {
  const Name& type = value.type;
  return type == "ObjectProperty" || type == "ClassProperty" || type == "WeakObjectProperty" ||
         type == "InterfaceProperty" || type == "ObjectPtrProperty" || type == "DelegateProperty";
}

bool isSoftPath(const Value& value) {
  const Name name = value.structName();
  return value.type == "SoftObjectProperty" || value.type == "SoftClassProperty" ||
         value.type == "AssetObjectProperty" || name == "SoftObjectPath" || name == "SoftClassPath" ||
         name == "StringAssetReference" || name == "StringClassReference";
}

Name Value::structName() const {
  if (type != "StructProperty" || typeParameters.empty()) return {};
  ByteReader in(typeParameters);
  return package->readName(in);
}

std::optional<bool> Value::asBool() const {
  if (type != "BoolProperty") return std::nullopt;
  return ByteReader(bytes).read<std::uint8_t>() != 0;
}

std::optional<std::int64_t> Value::asInteger() const {
  for (const IntegerType& integer : kIntegerTypes) {
    if (type != integer.name || bytes.size() != integer.size) continue;
    std::int64_t number = integer.isSigned && (bytes.back() & 0x80) != 0 ? -1 : 0;
    std::memcpy(&number, bytes.data(), bytes.size());
    return number;
  }
  return std::nullopt;
}

std::optional<double> Value::asNumber() const {
  if (type == "FloatProperty") return ByteReader(bytes).read<float>();
  if (type == "DoubleProperty") return ByteReader(bytes).read<double>();
  return asInteger();
}

std::optional<std::string> Value::asText() const {
  ByteReader in(bytes);
  if (type == "StrProperty") return readText(in).str();
  if (type == "NameProperty") return package->readName(in).str();
  if ((type != "EnumProperty" && type != "ByteProperty") || bytes.size() != 8) return std::nullopt;
  const std::string enumerator = package->readName(in).str();
  return enumerator.substr(enumerator.rfind(':') + 1);
}

std::optional<Ref> Value::asRef() const {
  if (!isRef(*this)) return std::nullopt;
  return ByteReader(bytes).read<Ref>();
}

std::optional<SoftPath> Value::asSoftPath() const {
  if (!isSoftPath(*this)) return std::nullopt;
  ByteReader in(bytes);
  return package->readSoftPath(in);
}

std::optional<std::string> Value::asPath() const {
  if (const auto ref = asRef()) return package->path(*ref);
  if (const auto path = asSoftPath()) return path->str();
  return std::nullopt;
}

std::optional<Guid> Value::asGuid() const {
  if (structName() != "Guid" && type != "LazyObjectProperty") return std::nullopt;
  return ByteReader(bytes).read<Guid>();
}

std::optional<Vec3> Value::asVector() const {
  if (const auto vector = readStruct(*this, "Vector", readVector)) return vector;
  return readStruct(*this, "Vector2D", [](ByteReader& in, bool doubles) {
    return Vec3{readReal(in, doubles), readReal(in, doubles)};
  });
}

std::optional<Rotator> Value::asRotator() const {
  return readStruct(*this, "Rotator",
                    [](ByteReader& in, bool doubles) { return std::bit_cast<Rotator>(readVector(in, doubles)); });
}

std::optional<Quat> Value::asQuat() const {
  return readStruct(*this, "Quat", readQuat);
}

std::optional<Box> Value::asBox() const {
  return readStruct(*this, "Box", readBox);
}

std::optional<std::vector<double>> Value::asNumbers() const {
  const NumberStruct* known = findNumberStruct(structName());
  if (known == nullptr) return std::nullopt;
  std::vector<double> numbers(known->count);
  ByteReader in(bytes);
  for (double& number : numbers) {
    number = known->member == Member::Byte  ? in.read<std::uint8_t>()
             : known->member == Member::Int ? in.read<std::int32_t>()
                                            : readReal(in, known->member == Member::Real && hasDoubles(*this));
  }
  return numbers;
}

}  // namespace worldcook::unreal
