"""Building the extension's zips and the site, with the engine's runtime in them."""
