Checks: >
  bugprone-*, clang-analyzer-*, cert-*, misc-*, modernize-*, performance-*, portability-*,
  -bugprone-easily-swappable-parameters, -modernize-use-trailing-return-type,
  -misc-non-private-member-variables-in-classes, -misc-include-cleaner
WarningsAsErrors: "*"
