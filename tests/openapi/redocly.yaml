extends:
  - recommended-strict
rules:
  # The document makes no statement about licensing.
  info-license: off
  info-license-strict: off
