# 8 colours, none twice in the secret; red and white marks.
# yaml-language-server: $schema=../config.schema.json
pegs: 4
colours: [Blue, { name: Black, key: K }, Orange, White, Yellow, Red, Green, Pink]
guesses: 10
repeats: guesses-only
feedbackLabels:
  exact: Red
  partial: White
