#include "tools/map/map_page.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <vector>

#include "tools/map/map_page.h"

namespace worldcook {

std::string makeMapPage(std::string_view data) {
  std::string html, style;
  std::vector<std::string> modules;
  for (const auto& [name, bytes] : pageFiles()) {
    if (name.ends_with(".html")) html = bytes;
    if (name.ends_with(".css")) style += bytes;
    if (!name.ends_with(".js")) continue;
    // An import map lets the scripts stay modules, with no bundler.
    modules.push_back(fmt::format(R"("page/{}": "data:text/javascript;charset=utf-8;base64,{}")", name,
                                  absl::Base64Escape({bytes.data(), bytes.size()})));
  }
  // With no `<`, nothing in the data can end its element.
  const std::string head = fmt::format(
      "<style>\n{}</style>\n<script type=\"importmap\">{{\"imports\": {{\n{}\n}}}}</script>\n"
      "<script type=\"application/json\" id=\"data\">{}</script>\n",
      style, fmt::join(modules, ",\n"), absl::StrReplaceAll({data.data(), data.size()}, {{"<", "\\u003c"}}));
  return html.insert(html.find("</head>"), head);
}

}  // namespace worldcook
