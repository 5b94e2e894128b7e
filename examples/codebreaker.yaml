# yaml-language-server: $schema=../config/config.schema.json
# To watch it play: npm start -- --config examples/codebreaker.yaml
players:
  breaker: computer
implementations:
  codebreaker: ./lowest-first-codebreaker.ts
