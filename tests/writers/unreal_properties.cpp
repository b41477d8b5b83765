#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {

PropertyWriter& PropertyWriter::raw(std::string_view name, std::initializer_list<TypeNode> type,
                                    std::string_view value) {
  const UnrealVersion& version = package_->version;
  const TypeNode* node = type.begin();
  const std::string_view kind = node->name;
  const bool isBool = kind == "BoolProperty", isTrue = isBool && value[0] != 0;
  if (isBool) value = {};
  package_->writeName(out_, name);
  if (version.ue5 >= 1012) {
    for (const TypeNode& each : type) package_->writeName(out_, each.name), out_.i32(each.children);
    out_.i32(value.size()).u8(isTrue ? 0x10 : 0).raw(value);
    return *this;
  }
  package_->writeName(out_, kind);
  out_.i32(value.size()).i32(0);
  // The older tag names only the root's children, and only the first of an enum's.
  for (int left = kind == "EnumProperty" ? 1 : node->children, below = 0; left > 0; below += node->children) {
    ++node;
    below > 0 ? --below : (package_->writeName(out_, node->name), --left);
  }
  if (kind == "StructProperty") out_.zeros(sizeof(Guid));
  if (isBool) out_.u8(isTrue);
  out_.zeros(version.ue4 >= 503 ? 1 : 0).zeros(version.ue5 == 1011 ? 1 : 0).raw(value);
  return *this;
}

std::string PropertyWriter::nameBytes(std::string_view name) {
  UnrealBytes value;
  package_->writeName(value, name);
  return value.data;
}

PropertyWriter& PropertyWriter::structBytes(std::string_view name, std::string_view type, std::string_view value) {
  return raw(name, {{"StructProperty", 1}, {type, 1}, {"/Script/CoreUObject"}}, value);
}

PropertyWriter& PropertyWriter::boolean(std::string_view name, bool value) {
  return raw(name, {{"BoolProperty"}}, bytesOf(value));
}

PropertyWriter& PropertyWriter::integer(std::string_view name, std::int32_t value) {
  return raw(name, {{"IntProperty"}}, bytesOf(value));
}

PropertyWriter& PropertyWriter::real(std::string_view name, double value) {
  return raw(name, {{"FloatProperty"}}, bytesOf(static_cast<float>(value)));
}

PropertyWriter& PropertyWriter::string(std::string_view name, std::string_view value) {
  return raw(name, {{"StrProperty"}}, UnrealBytes().string(value).data);
}

PropertyWriter& PropertyWriter::name(std::string_view name, std::string_view value) {
  return raw(name, {{"NameProperty"}}, nameBytes(value));
}

PropertyWriter& PropertyWriter::enumerator(std::string_view name, std::string_view type, std::string_view value) {
  return raw(name, {{"EnumProperty", 2}, {type, 1}, {"/Script/Engine"}, {"ByteProperty"}},
             nameBytes(std::string(type) + "::" + std::string(value)));
}

PropertyWriter& PropertyWriter::object(std::string_view name, int ref) {
  return raw(name, {{"ObjectProperty"}}, bytesOf(ref));
}

PropertyWriter& PropertyWriter::softObject(std::string_view name, std::string_view path) {
  UnrealBytes value;
  package_->writeSoftPath(value, path);
  return raw(name, {{"SoftObjectProperty"}}, value.data);
}

PropertyWriter& PropertyWriter::guid(std::string_view name, const Guid& value) {
  return structBytes(name, "Guid", bytesOf(value));
}

PropertyWriter& PropertyWriter::reals(std::string_view name, std::string_view type,
                                      std::initializer_list<double> values) {
  return structBytes(name, type, UnrealBytes().reals(package_->version.ue5 >= 1004, values).data);
}

PropertyWriter& PropertyWriter::structure(std::string_view name, std::string_view type, const PropertyWriter& fields) {
  return structBytes(name, type, fields.bytes() + nameBytes("None"));
}

PropertyWriter& PropertyWriter::names(std::string_view name, std::span<const std::string> values) {
  UnrealBytes value;
  value.i32(values.size());
  for (const std::string& each : values) package_->writeName(value, each);
  return raw(name, {{"ArrayProperty", 1}, {"NameProperty"}}, value.data);
}

PropertyWriter& PropertyWriter::objects(std::string_view name, std::span<const int> refs, bool asSet) {
  UnrealBytes value;
  value.zeros(asSet ? 4 : 0).i32(refs.size());
  for (const int ref : refs) value.i32(ref);
  return raw(name, {{asSet ? "SetProperty" : "ArrayProperty", 1}, {"ObjectProperty"}}, value.data);
}

PropertyWriter& PropertyWriter::structures(std::string_view name, std::string_view type,
                                           std::span<const PropertyWriter> elements) {
  std::string all;
  for (const PropertyWriter& fields : elements) all += fields.bytes() + nameBytes("None");
  if (package_->version.ue4 >= 500 && package_->version.ue5 < 1012)
    all = PropertyWriter(*package_).structBytes(name, type, all).bytes();
  return raw(name, {{"ArrayProperty", 1}, {"StructProperty", 1}, {type, 1}, {"/Script/Engine"}},
             UnrealBytes().i32(elements.size()).raw(all).data);
}

}  // namespace worldcook::testing
