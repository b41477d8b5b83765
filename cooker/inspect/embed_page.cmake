# Embeds the map page's sources in the cooker.
