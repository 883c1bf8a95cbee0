packages:
  - packages/*
  - apps/*
  - tools/*

allowBuilds:
  esbuild: false

catalog:
  zod: ^4.1.0
