packages:
  - libs/*
  - services/*

# Every native dependency ships its binaries in its package, so no install script has to run.
ignoreScripts: true
