#!/bin/sh
# embed.sh NAME FILE: prints C source that defines the file's bytes as NAME, and NAME_SIZE.
set -eu

bytes=$(od -An -v -tu1 "$2")
echo "const unsigned char $1[] = {"
echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
echo '};'
echo "const int $1_SIZE = sizeof $1;"
