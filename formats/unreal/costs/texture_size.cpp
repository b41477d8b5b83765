#include "formats/unreal/costs/texture_size.h"

#include <bit>

namespace worldcook::unreal {
namespace {

constexpr double kLongestTextureSide = 1 << 20;
constexpr int kResidentMips = 7;

struct PixelFormat {
  std::string_view name;
  double bytesPerPixel;

  bool hasBlocks() const { return name.starts_with("DXT") || name.starts_with("BC"); }
};
constexpr PixelFormat kUncompressed = {"B8G8R8A8", 4};
constexpr PixelFormat kPixelFormats[] = {
    {"DXT1", 0.5}, {"BC4", 0.5}, {"DXT3", 1}, {"DXT5", 1},   {"BC5", 1},       {"BC6H", 1},      {"BC7", 1},
    {"G8", 1},     {"G16", 2},   {"R16F", 2}, kUncompressed, {"R32_FLOAT", 4}, {"FloatRGBA", 8}, {"A32B32G32R32F", 16}};
constexpr std::pair<std::string_view, std::string_view> kFormatOfCompression[] = {
    {"TC_Alpha", "BC4"},
    {"TC_Normalmap", "BC5"},
    {"TC_BC7", "BC7"},
    {"TC_HDR_Compressed", "BC6H"},
    {"TC_Grayscale", "G8"},
    {"TC_Displacementmap", "G8"},
    {"TC_DistanceFieldFont", "G8"},
    {"TC_HalfFloat", "R16F"},
    {"TC_EditorIcon", "B8G8R8A8"},
    {"TC_VectorDisplacementmap", "B8G8R8A8"},
    {"TC_SingleFloat", "R32_FLOAT"},
    {"TC_HDR", "FloatRGBA"},
    {"TC_HDR_F32", "A32B32G32R32F"}};

struct TextureSides {
  std::uint32_t width = 1, height = 1;

  TextureSides(double x, double y) : width(side(x)), height(side(y)) {}
  static std::uint32_t side(double value) {
    return value >= 1 ? static_cast<std::uint32_t>(std::min(value, kLongestTextureSide)) : 1;
  }
  std::uint32_t longer() const { return std::max(width, height); }
  void halve() { width = std::max(width / 2, 1U), height = std::max(height / 2, 1U); }
};

// Some settings are tags only in newer files, and a property is saved only if it is not the default.
struct TextureSettings {
  const AssetTags& tags;
  const Properties& properties;

  std::string text(std::string_view name) const {
    return tags.text(name).empty() ? properties[name].asText().value_or("") : std::string(tags.text(name));
  }
  double number(std::string_view name) const {
    return tags.text(name).empty() ? properties[name].asNumber().value_or(0) : tags.number(name);
  }
};

TextureSides sourceSides(const Properties& properties) {
  const Properties source = properties["Source"].fields();
  return {source["SizeX"].asNumber().value_or(1), source["SizeY"].asNumber().value_or(1)};
}

PixelFormat pixelFormatOf(const TextureSettings& settings, TextureSides sides) {
  const auto named = [](std::string_view name) { return std::ranges::find(kPixelFormats, name, &PixelFormat::name); };
  if (const auto* stated = named(settings.tags.text("Format")); stated != std::end(kPixelFormats)) return *stated;
  const std::string compression = settings.text("CompressionSettings");
  std::string_view name = settings.tags.text("HasAlphaChannel") == "True" ? "DXT5" : "DXT1";
  for (const auto& [known, format] : kFormatOfCompression) {
    if (known == compression) name = format;
  }
  return named(name)->hasBlocks() && (sides.width % 4 != 0 || sides.height % 4 != 0) ? kUncompressed : *named(name);
}

TextureSides withPowerOfTwoMode(const TextureSettings& settings, TextureSides sides) {
  const std::string mode = settings.text("PowerOfTwoMode");
  if (mode == "ResizeToSpecificResolution") {
    const double x = settings.number("ResizeDuringBuildX"), y = settings.number("ResizeDuringBuildY");
    return {x > 0 ? x : sides.width, y > 0 ? y : sides.height};
  }
  if (!mode.ends_with("PowerOfTwo")) return sides;
  if (mode.ends_with("SquarePowerOfTwo")) sides.width = sides.height = sides.longer();
  sides.width = std::bit_ceil(sides.width), sides.height = std::bit_ceil(sides.height);
  return sides;
}

Weight weighMips(TextureSides sides, PixelFormat format, bool hasMips, bool streams, double slices) {
  const auto padded = [&](std::uint32_t side) {
    return static_cast<double>(format.hasBlocks() ? (side + 3) / 4 * 4 : side);
  };
  streams &= std::has_single_bit(sides.width) && std::has_single_bit(sides.height);
  double bytes = 1000, streamed = 0;
  for (int left = hasMips ? static_cast<int>(std::bit_width(sides.longer())) : 1; left > 0; --left, sides.halve()) {
    const double mip = padded(sides.width) * padded(sides.height) * format.bytesPerPixel * slices;
    bytes += mip;
    if (streams && left > kResidentMips) streamed += mip;
  }
  return estimated(bytes, streamed);
}

}  // namespace

TextureSize estimateTexture(const AssetTags& tags, const Properties& properties, bool isCube) {
  const TextureSettings settings{tags, properties};
  const auto [x, y, slices] = tags.sides("Dimensions");
  TextureSides sides = withPowerOfTwoMode(settings, x > 0 ? TextureSides(x, y) : sourceSides(properties));
  double limit = settings.number("MaxTextureSize");
  if (isCube && sides.width != sides.height) {
    // A panorama.
    sides.width = sides.height = std::bit_floor(std::max(sides.width / 2, 1U));
    if (!(limit >= 1)) limit = 512;
  }
  const PixelFormat format = pixelFormatOf(settings, sides);
  while (limit >= 1 && sides.longer() > limit) sides.halve();

  const std::string mips = settings.text("MipGenSettings");
  const bool isInterface = settings.text("LODGroup") == "TEXTUREGROUP_UI";
  const bool hasMips = mips != "TMGS_NoMipmaps" && !(isInterface && (mips.empty() || mips == "TMGS_FromTextureGroup"));
  for (int bias = hasMips ? static_cast<int>(TextureSides::side(settings.number("LODBias") + 1)) - 1 : 0;
       bias > 0 && sides.longer() > 1; --bias)
    sides.halve();
  const bool streams =
      !isCube && !isInterface && tags.text("NeverStream") != "True" && properties["NeverStream"].asBool() != true;
  return {weighMips(sides, format, hasMips, streams, isCube ? 6 : std::max(slices, 1.0)), sides.width, sides.height};
}

Weight estimateLandscapeTexture(const Properties& properties) {
  return weighMips(sourceSides(properties), kUncompressed, true, true, 1);
}

}  // namespace worldcook::unreal
