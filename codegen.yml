# Turns each .graphql file in the web app into typed documents and hooks beside it.
# Run through `npm run generate`, which prints schema.graphql first.
schema: schema.graphql
documents: web/src/**/*.graphql
config:
  useTypeImports: true
  strictScalars: true
  scalars:
    DateTime: string
generates:
  web/src/:
    preset: near-operation-file
    presetConfig:
      extension: .generated.ts
    plugins:
      - typescript-operations
      - typed-document-node
      - ./web/codegen-hooks.cjs
