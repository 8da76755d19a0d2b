packages:
  - services/*
  - packages/*

# Tests run the whole product through @elido/testing, which depends on the packages that they test.
ignoreWorkspaceCycles: true

# Each of these works without its install script, and some of the scripts download binaries.
allowBuilds:
  '@parcel/watcher': false
  '@prisma/engines': false
  '@swc/core': false
  esbuild: false
  msgpackr-extract: false
  prisma: false
  unrs-resolver: false
