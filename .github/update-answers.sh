#!/usr/bin/env bash
# Bring a site's past answers up to date, in $HINTSMITH_HOME/history.json:
#   update-answers.sh ADDRESS_OF_THE_SITE [OPTIONS OF `history update`]
# The exit status is 75 if some days could not be had, and the rest are fit to publish.
set -euo pipefail
published=$(mktemp)
trap 'rm "$published"' EXIT

# The site itself holds the days that were fetched before. Unless it is new, do not go on without them.
status=$(curl --silent --show-error --location --retry 3 --output "$published" \
  --write-out '%{http_code}' "${1%/}/answers.json")
if [ "$status" = 200 ]; then
  hintsmith history import "$published"
elif [ "$status" != 404 ]; then
  echo "The site answered with status $status." >&2
  exit 1
fi

# By the clock of the last time zone, UTC-12, a day before today has ended everywhere.
TZ=LAST+12 hintsmith history update "${@:2}" || exit 75
